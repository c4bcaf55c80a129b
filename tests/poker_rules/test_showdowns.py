import pytest

from poker_rules import (
    GAMES,
    CardCountError,
    RepeatedCardError,
    UnknownCardError,
    UnknownGameError,
    format_cards,
    showdown,
)
from tests.poker_rules.notation import seat

# Deals of the kinds that evaluators are known to get wrong: game, board, hands, winners, categories.
PITFALLS = {
    "the ace plays low": ("holdem", "3c 4d 5h Ks 9c", "Ad 2s / Kd Qh", (0,), "straight pair"),
    "a sixth card breaks no tie": ("holdem", "5c 6d 7h 8s 9c", "Ad Kh / 3d 2h", (0, 1), "straight straight"),
    "a flush counts all five": ("holdem", "Qd Jd 9d Kc 6d", "5d Ah / Qc 7d", (1,), "flush flush"),
    "a suited wheel beats quads": (
        "five-card",
        "",
        "Ah 2h 3h 4h 5h / Kc Kd Kh Ks Qd",
        (0,),
        "straight-flush four-of-a-kind",
    ),
    "trips and two jokers are five": ("joker-wild", "", "Ad As Ac Th 2d Jk Jk", (0,), "five-of-a-kind"),
    "a wild royal is a royal": ("deuces-wild", "", "2s Kc Jc 2d Qc", (0,), "royal-flush"),
    "trips are not their own pair": ("five-card", "", "Jh Jd Js 8h 4c", (0,), "three-of-a-kind"),
    "a pocket pair fills the house": (
        "holdem",
        "2s 3s 2h 3h 3d",
        "Ts Th / 9s 9h",
        (0,),
        "full-house full-house",
    ),
    "kickers part equal pairs": ("holdem", "9c 7s 5h 5s 3c", "8h Ks / 4d Qs", (0,), "pair pair"),
    "queens beat nines": (
        "holdem",
        "9s Jc 3c Qc 8h",
        "9c 5h / Qh 4h / Ad Ks / As Kh",
        (1,),
        "pair pair high-card high-card",
    ),
    "the top two of three pairs play": (
        "holdem",
        "4c 4d 8h 8s 2c",
        "Qh Qd / Ac 7d",
        (0,),
        "two-pair two-pair",
    ),
    "an ace extends no other run": (
        "five-card",
        "",
        "5c 6d 7h 8s Ac / 2c 2d 9h Js 4d",
        (1,),
        "high-card pair",
    ),
    "the board's kickers split it": ("holdem", "Ah Jd 3c Qs 3d", "8h 5c / 8d 2s", (0, 1), "pair pair"),
}


@pytest.mark.parametrize(("game", "board", "hands", "winners", "categories"), PITFALLS.values(), ids=PITFALLS)
def test_pitfalls(game, board, hands, winners, categories):
    result = showdown(game, hands.split("/"), board)
    assert (result.high, result.low) == (winners, ())
    assert [holding.category for holding in result.seats] == categories.split()


@pytest.mark.parametrize(
    ("hand", "board", "category", "five"),
    [
        ("Ah Kd Qc 7s", "2h 5h 9h Jh 3c", "high-card", "Ah Kd Jh 9h 5h"),
        ("Ah Kh Qh 7h", "2h 5h 9c Jd 3c", "high-card", "Ah Kh Jd 9c 5h"),
        ("3h 4h Ac Ad", "2h 8h 9h Jh Kh", "flush", "Kh Jh 9h 4h 3h"),
        ("Ac Ad Ah As", "2h 7c 9d Jh Ks", "pair", "Ac Ad Ks Jh 9d"),
        ("Ac Kd 4h 3s", "9c 9d 9h 9s 2c", "three-of-a-kind", "9c 9d 9h Ac Kd"),
        ("Kc 7d 4h 3s", "Kd Kh 9h 9s 2c", "three-of-a-kind", "Kc Kd Kh 9h 7d"),
        ("Tc 2d 2h Ks", "5c 6d 7h 8s 9c", "pair", "2d 2h 9c 8s 7h"),
    ],
)
def test_omaha_plays_exactly_two_and_three(hand, board, category, five):
    holding = seat("omaha", hand, board)
    assert (holding.category, format_cards(holding.five)) == (category, five)


def test_a_hole_card_is_not_shown_to_play_when_the_board_does():
    assert format_cards(seat("holdem", "9d 5h", "5c 6d 7h 8s 9c").five) == "9c 8s 7h 6d 5c"


@pytest.mark.parametrize(
    ("game", "hands", "board", "error", "message"),
    [
        ("canasta", ["Ah Kd"], "", UnknownGameError, '"canasta" is not a game'),
        ("stud", [], "", CardCountError, "at least one hand"),
        ("holdem", ["Ah Kd", "Qs"], "2c 3c 4c 5c 6c", CardCountError, "2 cards to a seat, but hand 2 has 1"),
        ("holdem", ["Ah Kd"], "2c 3c 4c", CardCountError, "board of 5 cards, but this board has 3"),
        ("five-card", ["Ah Kd Qs Js 9c"], "2c", CardCountError, "has no board, so 2c cannot"),
        ("joker-wild", ["Ah Kd Qs Jk"], "", CardCountError, "5, 6 or 7 cards to a seat, but hand 1 has 4"),
        ("holdem", ["Ah Kd", "Ah Qs"], "2c 3c 4c 5c 6c", RepeatedCardError, "Ah appears twice"),
        ("omaha", ["Ah Kd 2c 2c"], "2c 3c 4c 5c 6c", RepeatedCardError, "2c appears 3 times"),
        ("holdem", ["Ah Kx"], "2c 3c 4c 5c 6c", UnknownCardError, '"Kx" is not a card'),
        ("deuces-wild", ["Ah Kd Qs Js Jk"], "", UnknownCardError, "Deuces wild has no joker"),
        ("joker-bug", ["Ah Kd Qs Jk Jk"], "", RepeatedCardError, "twice, but the deck holds 1"),
        ("joker-wild", ["Ah Kd Jk Jk Jk"], "", RepeatedCardError, "3 times, but the deck holds 2"),
    ],
)
def test_a_bad_deal_names_its_fault(game, hands, board, error, message):
    with pytest.raises(error, match=message) as caught:
        showdown(game, hands, board)
    assert isinstance(caught.value, ValueError)


def test_every_game_can_be_a_key():
    assert len(set(GAMES.values())) == len(GAMES) == 25
