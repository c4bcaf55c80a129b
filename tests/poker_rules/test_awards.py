"""All-ins and side pots."""

from decimal import Decimal
from random import Random

import pytest

from poker_rules import (
    GAMES,
    BetError,
    CardCountError,
    Pot,
    RepeatedCardError,
    Rules,
    award_pots,
    share_pot,
    showdown,
    side_pots,
)
from poker_rules.awards import Dealer, Part
from poker_rules.betting import SeatBetError
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from tests.poker_rules.notation import deals

CARD_ROOM = {slug: game for slug, game in GAMES.items() if not game.casino}
every_game = pytest.mark.parametrize("game", CARD_ROOM.values(), ids=CARD_ROOM)
BOARD, LOW_BOARD = "2c 7d 9h Js 3c", "3c 6d 8h Ks Qd"
ONE_LOW = "Ah 2s Jc Td / Kd Kh 9c 9s / Qs Qh Jd Tc / Jh Js Th 9d"


def seats(text):
    """A dash is a folded hand."""
    return [None if hand == "-" else hand for hand in text.split(" / ")]


def all_ins(game, count=25):
    """Seeded hands, amounts and options. The largest amount is always a live seat's."""
    rng = Random(game.slug)
    for size in (2, 4, 6):
        for holes, boards in deals(game, count // 3, size):
            chip = rng.choice([1, 5, 25])
            put_in = [chip * rng.choice([rng.randint(1, 40), 7, 40]) for _ in holes]
            most = put_in.index(max(put_in))
            hands = [None if seat != most and rng.random() < 0.3 else hole for seat, hole in enumerate(holes)]
            yield hands, put_in, {"boards": boards, "chip": chip, "button": rng.randrange(size)}


@pytest.mark.parametrize(
    ("game", "board", "hands", "put_in", "pots", "won", "returned"),
    [
        pytest.param(
            *("holdem", BOARD, "- / - / 5s 4h", [20, 40, 100], [100], (0, 0, 100), (0, 0, 60)),
            id="a folded seat wins nothing",
        ),
        pytest.param(
            *("holdem", BOARD, "Ah Ad / Kh Kd / -", [80, 300, 30], [190], (190, 0, 0), (0, 220, 0)),
            id="an uncalled bet is in no pot",
        ),
        pytest.param(
            *("holdem", BOARD, "Ah Kd / As Kh / Ad Qc", [20, 100, 100], [60, 160], (30, 190, 0), (0, 0, 0)),
            id="a tied all-in shares only its own pot",
        ),
        pytest.param(
            *("holdem", BOARD, "Ah Kd / As Kh / Ad Qc / 8s 5h / Tc 4d", [40, 40, 11, 40, 11]),
            *([55, 87], (72, 70, 0, 0, 0), (0,) * 5),
            id="pots with the same winners are not merged",
        ),
        pytest.param(
            *("omaha-hilo", LOW_BOARD, ONE_LOW, [40, 80, 100, 100]),
            *([160, 120, 40], (80, 200, 40, 0), (0,) * 4),
            id="a low in the main pot alone",
        ),
        pytest.param(
            *("big-o", LOW_BOARD, "2s Jc Td 9h Ah / As 4c Qs Qh Kd / Kh 7c 5s Js Kc", [40, 40, 40]),
            *([120], (60, 0, 60), (0, 0, 0)),
            id="the fifth hole card plays",
        ),
        pytest.param(
            *("holdem", BOARD, "- / Ah Kd / -", [0, 50, 0], [], (0, 0, 0), (0, 50, 0)),
            id="nothing was called",
        ),
        pytest.param(
            *("holdem", BOARD, "- / Ah Kd / Ad Qc", [90, 50, 50], [150], (0, 150, 0), (40, 0, 0)),
            id="a folded seat's uncalled bet goes back",
        ),
    ],
)
def test_awarding_the_pots(game, board, hands, put_in, pots, won, returned):
    award = award_pots(game, seats(hands), put_in, boards=[board])
    assert ([pot.amount for pot in award.pots], award.won, award.returned) == (pots, won, returned)


def test_the_pots_need_no_cards():
    returned, pots = side_pots([100, 250, 600, 400, 50], folded=[4], chip=25)
    assert returned == (0, 0, 200, 0, 0)
    assert pots == (
        Pot(0, 100, (100, 100, 100, 100, 50), (0, 1, 2, 3)),
        Pot(100, 250, (0, 150, 150, 150, 0), (1, 2, 3)),
        Pot(250, 400, (0, 0, 150, 150, 0), (2, 3)),
    )


def test_a_pot_is_divided_in_the_smallest_chip():
    award = award_pots("holdem", seats("Ah Kd / As Kh / Ad Qc / -"), [20, 100, 130, 15], BOARD, chip=5)
    assert (award.won, award.taken, award.uneven_tie) == ((40, 195, 0, 0), (40, 195, 30, 0), True)


@pytest.mark.parametrize(("button", "odd"), [(None, 0), (0, 2), (1, 2), (2, 0)])
def test_a_push_keeps_its_odd_chips(button, odd):
    hands = seats("Ah 2s Jc Td / Kd Kh 9c 9s / As 2d Jd Tc")
    (push,) = award_pots("omaha-hilo", hands, [25, 25, 25], LOW_BOARD, chip=5, button=button).pushes
    assert push.winners == {"high": (1,), "low": (0, 2)}
    assert push.parts == {"high": Part({1: 40}, True, ()), "low": Part({odd: 20, 2 - odd: 15}, False, (odd,))}
    assert [part.amount for part in push.parts.values()] == [40, 35]


def test_a_contest_that_nobody_in_a_pot_wins_takes_no_part():
    main, side, _ = award_pots("omaha-hilo", seats(ONE_LOW), [40, 80, 100, 100], LOW_BOARD).pushes
    assert (list(main.parts), list(side.parts), side.winners["low"]) == (["high", "low"], ["high"], ())


def test_the_house_rules_count():
    deal = CARD_ROOM["short-deck"], ["Ah 9c", "Kh Kc"], [10, 10], "6c 7d 8h Ks Qd"
    assert award_pots(*deal).won == (20, 0)
    assert award_pots(*deal, Rules(switches=[TRIPS_BEAT_STRAIGHTS])).won == (0, 20)


class KeepsTheUncalledBet(Dealer):
    def return_uncalled(self, betting):
        return (0,) * len(betting.put_in)


class LeavesOutFoldedChips(Dealer):
    def build_pots(self, staying, live):
        return super().build_pots([amount * (seat in live) for seat, amount in enumerate(staying)], live)


class LetsEverySeatWin(Dealer):
    def judge_pot(self, pot, holdings):
        return super().judge_pot(pot._replace(seats=tuple(holdings)), holdings)


class IgnoresTheButton(Dealer):
    def divide_pot(self, pot, winners, betting):
        return super().divide_pot(pot, winners, betting._replace(button=len(pot.given) - 1))


@pytest.mark.parametrize(
    ("dealer", "won"),
    [
        (Dealer, (35, 200, 0, 0)),
        (KeepsTheUncalledBet, (35, 200, 30, 0)),
        (LeavesOutFoldedChips, (30, 190, 0, 0)),
        (LetsEverySeatWin, (115, 120, 0, 0)),
        (IgnoresTheButton, (40, 195, 0, 0)),
    ],
)
def test_each_step_can_be_overridden_alone(dealer, won):
    hands = seats("Ah Kd / As Kh / Ad Qc / -")
    right = award_pots("holdem", hands, [20, 100, 130, 15], BOARD, chip=5, button=0)
    assert dealer().award(right.betting, right.holdings).won == won


@every_game
def test_no_chip_is_made_or_lost(game):
    for hands, put_in, options in all_ins(game):
        award = award_pots(game, hands, put_in, **options)
        assert sum(award.taken) == sum(put_in)
        assert all(amount >= 0 and amount % options["chip"] == 0 for amount in award.taken)
        assert all(sum(push.won) == push.pot.amount > 0 for push in award.pushes)
        given = [pot.given for pot in award.pots]
        assert list(map(sum, zip(award.returned, *given, strict=True))) == put_in


@every_game
def test_nobody_wins_more_from_a_seat_than_they_put_in(game):
    for hands, put_in, options in all_ins(game):
        award = award_pots(game, hands, put_in, **options)
        for seat, own in enumerate(put_in):
            assert award.won[seat] <= (sum(min(own, other) for other in put_in) if hands[seat] else 0)
            given = [push.pot.given for push in award.pushes if push.won[seat]]
            assert all(sum(from_one) <= own for from_one in zip(*given, strict=True))


@every_game
def test_turning_the_table_with_the_button_changes_nothing(game):
    for hands, put_in, options in all_ins(game):
        first = options["button"] + 1
        taken = award_pots(game, hands, put_in, **options).taken
        turned = [row[first:] + row[:first] for row in (hands, put_in)]
        assert award_pots(game, *turned, **options | {"button": None}).taken == taken[first:] + taken[:first]


@every_game
def test_equal_bets_make_one_ordinary_pot(game):
    for hands, boards in deals(game, 10):
        shares = share_pot(33, showdown(game, hands, boards=boards).winners)
        assert award_pots(game, hands, [11] * 3, boards=boards).won == tuple(map(shares.chips, range(3)))


@pytest.mark.parametrize(
    ("put_in", "seat", "message"),
    [
        ([20, -5, 20, 0], 1, "Seat 2 put in -5, but a bet cannot be negative"),
        ([20, 20, 12, 0], 2, "Seat 3 put in 12, which chips of 5 cannot make"),
        ([20, 12.5, 0, 0], 1, "Seat 2 put in 12.5, which is not a whole number"),
        ([Decimal("2.5"), 20, 0, 0], 0, "Seat 1 .* not a whole number"),
        ([20, 20, "20", 0], 2, "Seat 3 .* not a whole number"),
        ([20, 20, 0, None], 3, "Seat 4 .* not a whole number"),
        ([True, 20, 0, 0], 0, "Seat 1 .* not a whole number"),
        ([20, 0, 20, 0], 1, "Seat 2 is still in the hand, but has put in nothing"),
        ([20, 30, 50, 60], 2, "Seat 3 cannot have matched 50 and folded: .* more than 30"),
    ],
)
def test_an_impossible_amount_names_its_seat(put_in, seat, message):
    with pytest.raises(SeatBetError, match=message) as refusal:
        award_pots("holdem", seats("Ah Kd / As Kh / - / -"), put_in, BOARD, chip=5)
    assert refusal.value.seat == seat


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"chip": 0}, BetError, "smallest chip .* not 0"),
        ({"chip": 0.5}, BetError, "smallest chip .* not 0.5"),
        ({"button": 3}, BetError, "from 0 to 2, so none is 3"),
        ({"button": -1}, BetError, "none is -1"),
        ({"put_in": [10, 20]}, BetError, "Seat 3 has no amount"),
        ({"put_in": [10, 20, 20, 20]}, BetError, "Seat 4 has an amount put in, but no hand"),
        ({"hands": [None] * 3}, BetError, "Every seat has folded"),
        ({"hands": ["Ah Kd"], "put_in": [10]}, BetError, "at least two seats"),
        ({"game": "casino-holdem"}, BetError, "has no pot"),
        ({"hands": [None, "Ah Kd", "As"]}, CardCountError, "hand 3 has 1"),
        ({"hands": [None, "Ah Kd", ""]}, CardCountError, "hand 3 has 0"),
        ({"hands": [None, "Ah Kd", "Ah Qd"]}, RepeatedCardError, "Ah appears twice"),
        ({"board": ""}, CardCountError, "this board has 0"),
    ],
)
def test_a_bad_deal_names_its_fault(change, error, message):
    deal = {"game": "holdem", "hands": [None, "Ah Kd", "As Kh"], "put_in": [10, 20, 20], "board": BOARD}
    with pytest.raises(error, match=message):
        award_pots(**deal | change)
