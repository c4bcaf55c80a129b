"""Side pots, all-ins and the button: asking, marking, diagnosing and dealing."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.http import QueryDict

from poker_rules import GAMES, PokerError, award_pots, parse_cards
from tests.drills.helpers import answer, ask, dealt, slow_unless
from trainer.drills.controls import ReplyError
from trainer.drills.dealing.dealer import Drill
from trainer.drills.dealing.variations import disguise, one_card_different
from trainer.drills.diagnosis import diagnose, is_trap, mark
from trainer.drills.kinds import KINDS, kinds_of
from trainer.drills.misreads import MISREADS
from trainer.drills.question import LAST_SEAT, LEVELS, Question, Seat

CARD_ROOM = [slug for slug, game in GAMES.items() if not game.casino]
DRY = "2c 7d 9h Js 3c"


def bet(game, seats, put_in, board="", kind="all-in", chip=1, button=LAST_SEAT):
    """A folded seat is written "-"."""
    seats = tuple(
        Seat((), chips, folded=True)
        if hole.strip() == "-"
        else Seat(parse_cards(hole) if hole else (), chips)
        for hole, chips in zip(seats.split("/"), put_in, strict=True)
    )
    question = Question(
        GAMES[game], kind, seats, (parse_cards(board),) if board else (), chip=chip, button=button
    )
    KINDS[kind].check(question)
    return question


LAYERS = bet("holdem", "////-", [100, 250, 600, 400, 50], kind="side-pots", chip=5)
SHORT_WINS = bet("holdem", "Ah Ad / Kh Kd / 8s 4h / Qh Qd / -", [100, 250, 600, 400, 50], DRY, chip=5)
TIED = bet("holdem", "Ah Kd / As Kh / Ad Qc", [25, 100, 100], DRY, chip=5, button=0)
SHORT_LOW = bet("omaha-hilo", "Ah 4d Qs Qc / Kh Kd Js Jc / 9h 9d Ts Tc", [100, 300, 300], "2c 3d 7h Ks Qd")
TIED_POT = replace(ask("holdem", "pot", "Ah Kd / As Kh / Ad Qc", DRY, stake=75), button=0)


def told(question):
    return [str(point.text) for point in KINDS[question.kind].explain(question)]


def read(question, fields):
    return KINDS[question.kind].read(question, QueryDict(fields))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_pots_are_asked_about_in_card_room_games_alone(game):
    offered = {kind.slug for kind in kinds_of(game)} & {"pot", "side-pots", "all-in"}
    assert len(offered) == (0 if game.casino else 3)


@pytest.mark.parametrize(
    ("slug", "question", "truth", "wrong"),
    [
        ("short-stack-wins-all", SHORT_WINS, "450 450 200 300 0", "1200 0 200 0 0"),
        ("folded-chips-left-out", SHORT_WINS, "450 450 200 300 0", "400 450 200 300 0"),
        ("folded-chips-left-out", LAYERS, "back 200, pots 450 450 300", "back 200, pots 400 450 300"),
        ("uncalled-bet-kept", SHORT_WINS, "450 450 200 300 0", "450 450 0 500 0"),
        ("uncalled-bet-kept", LAYERS, "back 200, pots 450 450 300", "back 0, pots 450 450 500"),
        ("uncalled-bet-kept", LAYERS, "back 200, pots 450 450 300", "back 0, pots 450 450 300 200"),
        ("one-low-for-all-pots", SHORT_LOW, "150 550 0", "350 350 0"),
        ("button-ignored", TIED, "35 190 0", "40 185 0"),
        ("button-ignored", TIED_POT, "37 38 0", "38 37 0"),
        ("button-ignored", replace(TIED_POT, chip=5), "35 40 0", "40 35 0"),
    ],
)
def test_each_misread_of_the_pots(slug, question, truth, wrong):
    assert answer(question) == truth
    assert mark(question, wrong).misreads[0] == slug
    assert str(diagnose(question, MISREADS[slug])).startswith(MISREADS[slug].slip)


def test_a_misread_of_the_cards_is_found_where_it_changes_only_a_side_pot():
    question = bet("holdem", "- / Jh Jd / Ah 9d / Kh 9c", [10, 50, 100, 100], DRY)
    assert answer(question) == "0 160 100 0"
    assert "kicker-ignored" in mark(question, "0 160 50 50").misreads
    assert MISREADS["kicker-ignored"].misjudged(question).holes == question.holes[2:]


def test_a_pot_with_no_button_given_has_it_at_the_last_seat():
    assert answer(ask("holdem", "pot", "Ah Kd / As Kh / Ad Qc", DRY, stake=75)) == "38 37 0"
    assert told(replace(TIED_POT, chip=5))[-1] == (
        "Seats 2 and 1 share the pot: 40 and 35; the odd chip goes to the first of them left of the button."
    )


def test_the_pots_are_built_from_the_main_one():
    assert told(LAYERS) == [
        "Nobody matched the last 200 from seat 3, so it goes back.",
        "Main pot, up to 100 a seat: 4 x 100 + 50 = 450.",
        "Side pot 1, from 100 up to 250 a seat: 3 x 150 = 450.",
        "Side pot 2, from 250 up to 400 a seat: 2 x 150 = 300.",
        "A folded seat's chips stay in the pots, though it can win none.",
    ]


def test_the_last_pot_is_pushed_first():
    _, side, main, total = told(SHORT_LOW)
    assert side.startswith("Side pot, 400, is between seats 2 and 3. Seat 2 wins high")
    assert side.endswith(": 400. No seat in this pot has a low.")
    assert main.startswith("Main pot, 300, is between seats 1, 2 and 3.")
    assert total == "Seat 2 gets 400 + 150 = 550."
    assert "35 and 40. The odd chip goes to seat 2, the first" in told(TIED)[2]


@pytest.mark.parametrize(
    "text",
    [
        "450 / 450 / 300, 200 back",
        "back 200, pots 450 450 300",
        "200 goes back to seat 3; main pot 450; side pot 1: 450; side pot 2: 300",
        "200 back main 450 side 450 side 300",
        "Main 450, side 1 450, side 2 300, returned: 200",
        "Uncalled bet 200. Pots: 450, 450 and 300",
    ],
)
def test_an_authors_pots_are_read(text):
    assert KINDS["side-pots"].parse(LAYERS, text) == answer(LAYERS)


@pytest.mark.parametrize(
    "text", ["1,250 / 300", "Nothing back; main pot 1,250; side pot 300", "1250 300, 0 back"]
)
def test_an_author_need_not_say_that_nothing_goes_back(text):
    assert KINDS["side-pots"].parse(LAYERS, text) == "back 0, pots 1250 300"


def test_empty_fields_are_no_chips_and_a_miscount_is_wrong_rather_than_refused():
    assert read(LAYERS, "returned=&pot_0=1,250&pot_1=300&pot_2=0") == "back 0, pots 1250 300"
    assert (reply := read(SHORT_WINS, "chips_0=1200")) == "1200 0 0 0 0"
    assert "add up to 1,200, but the seats put in 1,400" in str(KINDS["all-in"].objection(SHORT_WINS, reply))


@pytest.mark.parametrize(
    ("question", "fields", "message"),
    [
        (LAYERS, "returned=200", "main pot"),
        (LAYERS, "pot_0=450&pot_2=300", "in order"),
        (LAYERS, "pot_0=4.5", "cannot be broken"),
        (SHORT_WINS, "", "Type the chips"),
        (SHORT_WINS, "chips_0=-5", "not an amount"),
    ],
)
def test_what_cannot_be_read_is_refused(question, fields, message):
    with pytest.raises(ReplyError, match=message):
        read(question, fields)


def test_the_fields_do_not_tell_how_many_pots_there_are_and_always_suffice():
    def fields(put_in):
        question = bet("holdem", "/" * (len(put_in) - 1), put_in, kind="side-pots")
        return len(KINDS["side-pots"].controls(question)[0].fields)

    assert fields([10] * 6) == fields([10, 20, 30, 40, 40, 40]) == 5
    assert fields([10, 20, 30, 40, 50, 60]) == 6


STUD_TIE = "9h Kh 2s Kc 3s Th 3d / Kd Tc 5s Ks 3h 8c 3c / 2c 4d 6h 7s 9d Jc Qd"


@pytest.mark.parametrize(
    ("deal", "more", "message"),
    [
        (("holdem", "Ah Ad / Kh Kd", [10, 20], DRY), {}, "takes 3 to 6 hands"),
        (("holdem", "Ah Ad / Kh Kd / Qh Qd", [0, 0, 0], DRY), {}, "need what each seat put in"),
        (("holdem", "Ah Ad / Kh Kd / Qh Qd", [10, 22, 30], DRY), {"chip": 5}, "Seat 2 put in 22"),
        (("holdem", "Ah Ad / Kh Kd / Qh Qd", [10, 20, 10**7], DRY), {}, "Seat 3 put in more than"),
        (("holdem", "Ah Ad / - / -", [10, 50, 50], DRY), {}, "Seat 2 cannot have matched"),
        (("holdem", "Ah Ad / - / -", [10, 0, 0], DRY), {}, "there is no pot"),
        (("holdem", "Ah Ad / Ah Kd / -", [10, 20, 5], DRY), {}, "Ah appears twice"),
        (("holdem", "//", [10, 20, 30], DRY), {}, "deals 2 cards"),
        (("holdem", "Ah Ad//", [10, 20, 30], DRY), {"kind": "side-pots"}, "deals 2 cards"),
        (("stud", STUD_TIE, [25, 25, 25]), {}, "rule books disagree"),
    ],
)
def test_an_authors_unfair_deal_is_refused_with_its_cause(deal, more, message):
    with pytest.raises(PokerError, match=message):
        bet(*deal, **more)


def test_a_pot_must_be_whole_chips():
    with pytest.raises(PokerError, match="Chips of 25 cannot make a pot of 80"):
        KINDS["pot"].check(replace(TIED_POT, stake=80, chip=25))


@pytest.mark.parametrize("game", CARD_ROOM)
def test_each_level_has_its_seats_and_pots_and_the_engines_answer(game):
    for level, seats, pots in zip(LEVELS, ({3}, {3, 4, 5}, {5, 6}), ({2}, {2, 3}, {3, 4}), strict=True):
        for question in dealt(Drill(game, "all-in", level), 5):
            hands = [seat.cards or None for seat in question.seats]
            table = {"boards": question.boards, "chip": question.chip, "button": question.button}
            award = award_pots(game, hands, question.betting.put_in, **table)
            assert answer(question).split() == list(map(str, award.taken))
            assert len(hands) in seats
            assert len(award.pots) in pots
            assert not award.uneven_tie or (level > 1 and question.game.has_button)


def test_the_hardest_level_often_has_each_difficulty_and_no_good_guess():
    seen, most = Counter(), Counter()
    for question in dealt(Drill("omaha-hilo", "all-in", 3, seats=6), 120):
        award, put_in = question.award, question.betting.put_in
        seen.update(
            short_stack_wins=award.won[min(question.live, key=put_in.__getitem__)] > 0,
            tie=any(seats[1:] for push in award.pushes for seats in push.winners.values()),
            odd_chip=award.uneven_tie or any(push.parts["high"].has_odd_chip for push in award.pushes),
            low_in_some=len({len(push.parts) for push in award.pushes}) > 1,
            uncalled=any(award.returned),
            folded=len(question.live) < 6,
            three_side_pots=len(award.pots) == 4,
        )
        most.update([award.won.index(max(award.won)), ("button", question.button)])
    assert all(20 < count < 108 for count in seen.values()), seen
    assert len(most) == 12
    assert max(most.values()) < 36


@pytest.mark.parametrize("game", [slow_unless(game == "holdem", game) for game in ("holdem", "razz")])
def test_a_pot_of_one_contest_is_often_shared(game):
    questions = dealt(Drill(game, "pot", 2), 60)
    assert 20 < sum(len(*each.winners.values()) > 1 for each in questions) < 48
    assert any(each.button != len(each.seats) - 1 for each in questions) is GAMES[game].has_button


@pytest.mark.parametrize("seats", [3, 4, 6])
@pytest.mark.parametrize(("game", "trap"), [("ace-to-five", "button-ignored"), ("badacey", "odd-chip")])
def test_an_odd_chip_can_be_dealt_at_any_table(game, trap, seats):
    for question in dealt(Drill(game, "all-in", 1, trap, seats=seats), 8):
        assert is_trap(question, MISREADS[trap])


@pytest.mark.parametrize("question", [SHORT_WINS, TIED, TIED_POT, LAYERS])
def test_a_disguise_turns_the_table_so_each_seat_takes_what_it_did(question):
    def from_button(asked):
        taken = answer(asked).split() if asked.holdings else [answer(asked)] * len(asked.seats)
        rows = [(*seat[1:], chips) for seat, chips in zip(asked.seats, taken, strict=True)]
        return rows[asked.button :] + rows[: asked.button]

    rng = Random(0)
    disguised = [disguise(question, rng) for _ in range(30)]
    assert {each.button for each in disguised} == set(range(len(question.seats)))
    assert all(from_button(each) == from_button(question) for each in disguised)


def test_one_card_different_leaves_the_bets_and_needs_cards():
    changed = one_card_different(SHORT_WINS, Random(0))
    assert (changed.betting, changed.holes[-1]) == (SHORT_WINS.betting, ())
    assert answer(Question.from_json(changed.to_json())) == answer(changed) != answer(SHORT_WINS)
    assert one_card_different(LAYERS, Random(0)) is None
