"""The calls and deciding sentences of lowball, badugi and short deck."""

import pytest

from poker_rules import Rules, showdown
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from poker_rules.words.calls import call_among
from poker_rules.words.deciding import decided
from poker_rules.words.language import ENGLISH


def last_contest(game, seats, board="", **rules):
    result = showdown(game, seats.split("/"), board, Rules(**rules))
    return result.hands(result.contests[-1]), result.decision(result.contests[-1])


@pytest.mark.parametrize(
    ("game", "cards", "call", "within"),
    [
        ("deuce-to-seven", "7c 5d 4h 3s 2c", "Seven-five low, number one", "7-5-4-3-2"),
        ("deuce-to-seven", "8c 6d 4h 3s 2c", "Eight-six low", "8-6-4-3-2"),
        ("deuce-to-seven", "Ac 5d 4h 3s 2c", "Ace-five high", "A-5-4-3-2"),
        ("deuce-to-seven", "Ac 5c 4c 3c 2c", "Ace-high flush", "an ace-high flush"),
        ("deuce-to-seven", "7c 6d 5h 4s 3c", "Seven-high straight", "a seven-high straight"),
        ("deuce-to-seven", "2c 2d Kh 7s 3c", "Pair of deuces, king-seven", "2-2-K-7-3"),
        ("ace-to-five", "Ac Ad 3h 3s 8c", "Two pair, threes and aces, with an eight", "3-3-A-A-8"),
        ("badugi", "Jc 8d 3h As", "Jack badugi", "a jack badugi"),
        ("badugi", "8c 7d 3h As", "Eight badugi", "an eight badugi"),
        ("badugi", "5c 3d Ah Kh", "Three-card five", "a three-card five"),
        ("badugi", "As 2s 3h Ah", "Two-card deuce", "a two-card deuce"),
        ("badugi", "As 2s 3s 4s", "One-card ace", "a one-card ace"),
        ("badeucy", "Ac 2d 3h 4s 5s", "Ace badugi", "an ace badugi"),
    ],
)
def test_a_hand_is_called_as_a_dealer_calls_it(game, cards, call, within):
    (hand,), _ = last_contest(game, cards)
    assert (ENGLISH.say(hand), ENGLISH.say(hand, "")) == (call, within)


@pytest.mark.parametrize(
    ("game", "seats", "board", "words"),
    [
        (
            "deuce-to-seven",
            "7c 6d 5h 4s 3c / Jc 9d 8h 4c 2d",
            "",
            "count against a hand, so a jack low beats a straight",
        ),
        (
            "deuce-to-seven",
            "7h 5h 4h 3h 2h / 2c 2d 6s 4c 3d",
            "",
            "count against a hand, so a pair beats a flush",
        ),
        ("deuce-to-seven", "7c 6d 5h 4s 3c / 8c 7d 6h 5s 4c", "", "seven high is lower than eight high"),
        (
            "deuce-to-seven",
            "Ah 6d 4c 3s 2h / 9c 8d 6h 4s 3d",
            "",
            "The ace is always high, so the nine is lower",
        ),
        (
            "deuce-to-seven",
            "Ah 5d 4c 3s 2h / Kc Qd 6h 4s 3d",
            "",
            "is only an ace high, and the king is lower",
        ),
        (
            "deuce-to-seven",
            "Ah 5d 4c 3s 2h / 2c 2d 6h 4s 3d",
            "",
            "no straight but an ace high, which beats a pair",
        ),
        ("deuce-to-seven", "Ah Ad 4c 3s 2h / Kc Kd 6h 4s 3d", "", "kings are lower than aces"),
        (
            "deuce-to-seven",
            "8h 6d 4c 3s 2h / 8c 6h 5h 4s 3d",
            "",
            "start 8-6; next, the four is lower than the five",
        ),
        ("badugi", "Ah 2h 3c 4d / Kc Qd Jh 9s", "", "so a four-card badugi beats a three-card hand"),
        (
            "badugi",
            "9h 3d 2c As / 8c 7d 6h 5s",
            "",
            "the top card decides, and the eight is lower than the nine",
        ),
        (
            "badugi",
            "7h 3d 2c Kc / 7c 4d Ah Qh",
            "",
            "a three-card seven; next, the three is lower than the four",
        ),
        ("badugi", "7h 4c 2d Kc / 7c 4d Ah Qh", "", "start 7-4; next, the ace is lower than the deuce"),
        ("badeucy", "Ac 2d 3h 4s 5s / Kc Qd Jh 9s 8s", "", "the ace is high here, so the king is lower"),
        (
            "short-deck",
            "As 6s / Qh Tc",
            "Qs Qd Ts 8s 7c",
            "a flush is the rarer hand, and beats a full house",
        ),
        (
            "short-deck",
            "Ah Qc / Th Kc",
            "6c 7d 8h 9s Kd",
            "ten high beats A-6-7-8-9, which is only nine high",
        ),
        ("short-deck", "Ah 9c / Kh Kc", "6c 7d 8h Ks Qd", "In this house, a straight beats three of a kind"),
        ("short-deck", "Kh Jc / Kd Tc", "6c 7d 8h Ks Qd", "with a queen; the jack kicker beats the ten"),
    ],
)
def test_the_deciding_card_or_rule_is_named(game, seats, board, words):
    hands, decision = last_contest(game, seats, board)
    assert str(decided(hands[0].ranking, decision)).endswith(words)


def test_the_house_switch_is_given_as_the_reason():
    hands, decision = last_contest(
        "short-deck", "Ah 9c / Kh Kc", "6c 7d 8h Ks Qd", switches=[TRIPS_BEAT_STRAIGHTS]
    )
    assert str(decided(hands[0].ranking, decision)) == "In this house, three of a kind beats a straight"


@pytest.mark.parametrize(
    ("game", "seats", "board", "calls"),
    [
        (
            "holdem",
            "Qh 2c / 9d 3c / Qd 3d / Ah Ad",
            "7c 7h 6s 6h 4d",
            "Two pair, sevens and sixes, queen kicker / Two pair, sevens and sixes, nine kicker / "
            "Two pair, sevens and sixes, queen kicker / Two pair, aces and sevens",
        ),
        (
            "holdem",
            "Qh 2c / Qd 3c",
            "7c 7h 6s 6h 4d",
            "Two pair, sevens and sixes / Two pair, sevens and sixes",
        ),
        (
            "holdem",
            "Kh Qc / Kd Jc",
            "Ks Ah 7s 6h 2d",
            "Pair of kings, A-Q kickers / Pair of kings, A-J kickers",
        ),
        ("holdem", "Qh 2c / Jh 3c", "Ah Kh 7h 6h 2d", "Ace-high flush: A-K-Q / Ace-high flush: A-K-J"),
        ("ace-to-five", "8h 6d 4c 3s 2h / 8c 6h 5h 4s 3d", "", "Eight-six low: 8-6-4 / Eight-six low: 8-6-5"),
        ("badugi", "Jh 8d 2c As / Jc 9d 6h 5s", "", "Jack badugi: J-8 / Jack badugi: J-9"),
        ("omaha-hilo", "Kh Kd Qc Qs / Jh Jd Tc Ts", "Ah 2d 3c 9s 9h", "No low / No low"),
    ],
)
def test_hands_with_the_same_call_show_what_differs(game, seats, board, calls):
    hands, _ = last_contest(game, seats, board)
    assert " / ".join(str(call_among(hand, hands)) for hand in hands) == calls
