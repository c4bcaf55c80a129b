"""Games as lists of contests: those that the engine can judge, and those that it refuses."""

import pytest

from poker_rules import (
    GAMES,
    BetError,
    CardCountError,
    Contest,
    Game,
    GameError,
    RepeatedCardError,
    Rules,
    UnknownCardError,
    format_cards,
    parse_cards,
    settle,
    share_pot,
    showdown,
)
from poker_rules.card_rules import TWO_AND_THREE, CardRule
from poker_rules.cards import DECK
from poker_rules.deals import split_boards
from poker_rules.rankings import EIGHT_OR_BETTER, HIGH, SHORT_DECK
from poker_rules.rankings.short_deck import SIXES_UP
from poker_rules.wilds import DEUCES, JOKERS, Wilds
from poker_rules.words.deciding import decided
from poker_rules.words.language import ENGLISH
from poker_rules.words.table import board_names

TWO_BOARDS = ["Kh 9h 4c 2s 7d", "Qh 8c 3d 3s Jc"]


@pytest.mark.parametrize(
    ("game", "boards", "hands", "winners"),
    [
        ("holdem", ["2c 7d 9h Js 3c"], "Ah Kd / As Kh", {"high": (0, 1)}),
        ("omaha-hilo", ["Kc 9d 9h Js 3c"], "Ah Kd 2c 4d / As Qh 5c 6c", {"high": (0,), "low": ()}),
        ("big-o", ["3c 5d 8h Ks Qd"], "Kc Kh 9c 9d Jh / Tc Td Jd As 2c", {"high": (0,), "low": (1,)}),
        ("razz", [], "Kc Qd Jh Ts 9c Kd Qh / 9d 7h 5s 3c 2d 9h 7s", {"low": (1,)}),
        ("double-board-omaha", TWO_BOARDS, "Ah 5h 6c Td / Ks Kd 6d 6s", {"top": (1,), "bottom": (1,)}),
        ("double-board-omaha", TWO_BOARDS, "Ah 3h 3c Td / Ks Kd 6d 6s", {"top": (1,), "bottom": (0,)}),
        ("short-deck", ["Qs Qd Ts 8s 7c"], "As 6s / Qh Tc", {"high": (0,)}),
        ("short-deck", ["6c 7d 8h Ks Qd"], "Ah 9c / Kh Qc", {"high": (0,)}),
        ("stud-hilo-regular", [], "Kc Kd Ks 9h 9c 4d 4s / Jc Td 7h 5s 2c 2d Qh", {"high": (0,), "low": (1,)}),
        ("ace-to-five", [], "2c 2d 5h 4s 3c / Kc Qd Jh 9s 8c", {"low": (1,)}),
        ("deuce-to-seven", [], "Ah 5d 4c 3s 2h / Kc 8d 6h 4s 3d", {"low": (1,)}),
        ("badugi", [], "2h 2s 6h Tc / Ad 3c Jd Qc", {"badugi": (0,)}),
        ("badacey", [], "Ac 2c 3c 4c 5c / 8c 7d 5h 2s Qd", {"low": (0,), "badugi": (1,)}),
        ("badeucy", [], "Ac 2d 3h 4s Kc / 8c 7d 5h 2s Qd", {"low": (1,), "badugi": (1,)}),
        ("deuce-to-seven", [], "Ah 5d 4c 3s 2h / Ad 6c 4h 3d 2s / 3c 3h 5s 6d 8c", {"low": (0,)}),
        ("badugi", [], "Ah As 5h 9c / 2d 3c Td Jc", {"badugi": (0,)}),
        ("short-deck", ["6c 7d 8h 9s Kd"], "Ah Qc / Th Kc", {"high": (1,)}),
        ("three-card", [], "9c 8d 7h / Ks Js 3s", {"high": (0,)}),
    ],
)
def test_each_contest_has_its_winners_in_order(game, boards, hands, winners):
    result = showdown(GAMES[game], hands.split("/"), boards=boards)
    assert list(result.winners.items()) == list(winners.items())


@pytest.mark.parametrize(
    ("cards", "plays"),
    [
        ("As 2s 3h Ah", "2s Ah"),
        ("2h 2s 6h Tc", "Tc 6h 2s"),
        ("Ks 9s 4s 3s", "3s"),
        ("Ac 2d 3h 4s", "4s 3h 2d Ac"),
    ],
)
def test_a_hand_may_have_fewer_cards_than_a_full_one(cards, plays):
    (hand,) = showdown(GAMES["badugi"], [cards]).seats[0].hands
    assert format_cards(hand.plays) == plays


def test_a_house_switch_changes_the_ranking():
    deal = GAMES["short-deck"], ["Ah 9c", "Kh Kc"], "6c 7d 8h Ks Qd"
    assert showdown(*deal).winners == {"high": (0,)}
    result = showdown(*deal, Rules(switches=[SHORT_DECK.switch]))
    assert result.winners == {"high": (1,)}
    assert str(decided(SHORT_DECK, result.high_decision)) == "In this house, three of a kind beats a straight"


def test_bets_are_settled_by_the_games_own_ranking():
    bets = GAMES["casino-holdem"].casino._replace(qualifier=GAMES["three-card"].casino.qualifier)
    duel, (ante, raised) = settle(GAMES["three-card"]._replace(casino=bets), "9c 7c 2c", "Qd 3h 2s", ante=10)
    assert (duel.qualifies, ante.lines[0].hand, ante.net, raised.net) == (True, "flush", 20, 20)


def test_a_ranking_with_no_words_of_its_own_is_still_called():
    (contest,) = GAMES["three-card"].contests
    unworded = contest._replace(ranking=contest.ranking._replace(slug="brag"))
    hands = showdown(GAMES["three-card"]._replace(contests=[unworded]), ["Ks Js 3s"]).seats[0].hands
    assert list(map(ENGLISH.say, hands)) == ["Flush, K-J-3"]


@pytest.mark.parametrize(
    ("game", "hand", "boards", "error", "message"),
    [
        ("short-deck", "Ah 2d", ["6c 7d 8h Ks Qd"], UnknownCardError, "2d is not in the deck"),
        (
            "double-board-omaha",
            "Ah Ad 5c 5d",
            TWO_BOARDS[:1],
            CardCountError,
            "2 boards, but this deal has 1",
        ),
        ("double-board-omaha", "Ah Ad 5c 5d", [], CardCountError, "2 boards, but this deal has none"),
        ("double-board-omaha", "Ah Ad 5c 5d", [TWO_BOARDS[0], "Qh"], CardCountError, "this board has 1"),
        ("double-board-omaha", "Ah Ad 5c Qh", TWO_BOARDS, RepeatedCardError, "Qh appears twice"),
        ("omaha", "Ah Ad 5c 5d", TWO_BOARDS, CardCountError, "one board, but this deal has 2"),
        ("short-deck", "Ah Ad", [], CardCountError, "board of 5 cards, but this board has 0"),
        ("short-deck", "Ah Ad", ["5c 7d 8h Ks Qd"], UnknownCardError, "5c is not in the deck"),
        ("five-card-omaha", "Ah Ad 5c 5d", TWO_BOARDS[:1], CardCountError, "5 cards to a seat"),
        ("badugi", "Ah 2d 3c 4s 5s", [], CardCountError, "4 cards to a seat, but hand 1 has 5"),
        ("badeucy", "Ah 2d 3c 4s", [], CardCountError, "5 cards to a seat, but hand 1 has 4"),
        ("deuce-to-seven", "7h 5d 4c 3s 2s 2d", [], CardCountError, "5 cards to a seat, but hand 1 has 6"),
        ("badugi", "Ah 2d 3c Jk", [], UnknownCardError, "has no joker"),
        ("big-o", "Ah Ad 5c 5d", TWO_BOARDS[:1], CardCountError, "5 cards to a seat"),
        ("razz", "Ah Ad 5c 5d 6c 6d 8s", TWO_BOARDS[:1], CardCountError, "has no board"),
    ],
)
def test_a_bad_deal_names_its_fault(game, hand, boards, error, message):
    with pytest.raises(error, match=message):
        showdown(GAMES[game], [hand], boards=boards)


def test_boards_are_named_and_read_from_one_row():
    two, row = GAMES["double-board-omaha"], parse_cards(" ".join(TWO_BOARDS))
    assert [board_names(game) for game in (GAMES["razz"], GAMES["omaha"], two)] == [
        [],
        ["Board"],
        ["Top board", "Bottom board"],
    ]
    assert split_boards(two, row) == (row[:5], row[5:])
    assert (split_boards(GAMES["omaha"], row), split_boards(GAMES["razz"], ())) == ((row,), ())


def test_a_board_is_given_one_way_or_the_other():
    with pytest.raises(CardCountError, match="not both"):
        showdown("holdem", ["Ah Ad"], TWO_BOARDS[0], boards=TWO_BOARDS[1:])


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        (
            {"hole": (4,), "board": 5, "two_and_three": True, "wilds": DEUCES},
            "wilds play only where any cards may",
        ),
        ({"hole": (7,), "low": True, "wilds": JOKERS}, "eight-or-better ranking takes no wilds"),
        ({"hole": (3,), "board": 5}, "at most 7 cards, not 8"),
        ({"hole": (4,)}, "needs 5 cards that may play, and a seat has 4"),
        ({"hole": (7,), "two_and_three": True}, "needs 5 cards that may play, and a seat has 2"),
        ({"hole": (7, 5)}, "sizes that rise"),
        ({"hole": (7,), "deck": DECK[:12]}, "12 cards is too small"),
        ({"hole": (7,), "deck": DECK[1:]}, "once in every suit"),
        ({"hole": (7,), "deck": SIXES_UP, "wilds": DEUCES}, "every wild must be in the deck"),
        ({"hole": (7,), "wilds": Wilds(frozenset(DECK[:8]))}, "all wilds"),
        ({"hole": (7,), "contests": [Contest("high", SHORT_DECK)]}, "ranks that the short-deck ranking"),
        ({"hole": (7,), "contests": [Contest("high", HIGH)] * 2}, "a name of its own"),
        ({"hole": (7,), "contests": [Contest("low", EIGHT_OR_BETTER)]}, "must always have a winner"),
        ({"hole": (7,), "contests": [Contest("high", HIGH)], "low": True}, "lists its contests"),
        (
            {"hole": (4,), "board": 5, "contests": [Contest("high", HIGH, TWO_AND_THREE, 1)]},
            "every board a contest",
        ),
        ({"hole": (4,), "board": 5, "contests": [Contest("high", HIGH, CardRule(2, 4))]}, "not a hand of 5"),
        ({"hole": (5,), "low": True, "casino": GAMES["russian"].casino}, "one contest"),
    ],
)
def test_a_game_that_cannot_be_judged_is_refused_when_it_is_defined(definition, message):
    with pytest.raises(GameError, match=message):
        Game("mine", "Mine", "", **definition)


def test_a_game_says_whether_it_has_a_button():
    assert [GAMES[slug].has_button for slug in ("big-o", "razz", "badugi")] == [True, False, True]


def test_a_pot_is_shared_between_the_contests_that_were_won():
    assert share_pot(103, {"top": (2,), "bottom": (1, 0)}).parts == {"top": {2: 52}, "bottom": {0: 26, 1: 25}}
    assert share_pot(103, {"high": (2,), "low": ()}).parts == {"high": {2: 103}}
    with pytest.raises(BetError, match="needs a winner"):
        share_pot(103, {"low": ()})
