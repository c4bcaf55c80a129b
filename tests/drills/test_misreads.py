from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from poker_rules import GAMES, Rules
from poker_rules.rankings import SHORT_DECK
from tests.drills.helpers import SAMPLED_SKILLS, answer, ask, dealt, slow_unless
from tests.drills.learners import Learner
from trainer.drills.coach.choosing import focused_drill
from trainer.drills.dealing.dealer import Drill
from trainer.drills.diagnosis import diagnose, drills_of, is_trap, mark, misreads_of
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.misreads.other_orders import ThreeCardFlush

# slug | game | board | seats | the truth | what the misread answers
EXAMPLES = """
straight-overlooked|russian||9c 6d Kh 8s 5c 7d|straight|high-card
flush-overlooked|holdem|Kh 9h 9c 4h 2s|Jh 6h|flush|pair
wrap-around|russian||Qs Kd Ah 2c 3s 8d|high-card|straight
wheel-missed|holdem|3c 4d 5h Ks 9c|Ad 2s / Kd Qh|high 0|high 1
wheel-high|holdem|2c 3d 4h 5s Kc|Ah Qd / 6c 9d|high 1|high 0
false-straight-flush|russian||5h 6h 7h 8h 9c Kh|flush|straight-flush
two-trips|russian||8s 8d 8h 3c 3s 3d|full-house|three-of-a-kind
category-order|holdem|Kh 9h 8h 7c 2d|4h 3h / Tc 6d|high 0|high 1
kicker-ignored|holdem|9c 7s 5h 5s 3c|8h Ks / 4d Qs|high 0|high 0 1
sixth-card|holdem|As Ad 9h 9c Ks|Qh Jd / 4c 3d|high 0 1|high 0
suits-rank|holdem|2c 5d 9h Js Kd|As Qh / Ac Qd|high 0 1|high 0
third-pair|holdem|Qs Qd 8h 8c 3s|5h 5d / Ac 2d|high 1|high 0
board-cannot-play|holdem|5c 6d 7h 8s 9c|Ah Ad / 9d 2d|high 0 1|high 1
flush-top-card|holdem|Ah Jh 9h 6h 4h|5h 2c / 3h Kc|high 0|high 0 1
full-house-by-pair|five-card||Ks Kd Kh 2c 2d / Qs Qd Qh Ac Ad|high 0|high 1
omaha-any-five|omaha|Kh 9h 6h 2h Jc|Ah Qs 7d 3c|high-card|flush
omaha-same-two|omaha-hilo|3c 5d 8h Ks Qd|Ah 2d Kc Kh / 4s 6c Jd 9s|high 0, low 0|high 0, no low
low-from-bottom|stud-hilo||8c 4d 3h 2s Ac Kd Kh / 7c 6d 5h 4s 2c Qd Qh|high 0, low 1|high 0, low 0
low-broken|stud-hilo||Ah 2h 3h 4h 5h Kc Kd / 8c 7d 4s 3c 2d Qs Js|high 0, low 0|high 0, low 1
low-ace-high|stud-hilo||Ac 2d 4h 7s 8c Kd Qh / 9c 9d Th Js 3c 3d 5s|high 1, low 0|high 1, no low
low-pair-counts|omaha-hilo|2c 5d 7h Ks Qd|Ah 2d Jc Js / Kc 9d Th 9s|high 1, no low|high 1, low 0
low-nine|stud-hilo||9c 5d 4h 2s Ac Kd Kh / Qc Qd Th Js 3c 7d 8s|high 0, no low|high 0, low 0
low-from-bottom|razz||Jc 4d 3h 2s Ac Kd Kh / Tc 6d 5h 4s 2c Qd Qh|low 1|low 0
low-broken|razz||Ah 2h 3h 4h 5h Kc Kd / 8c 7d 4s 3c 2d Qs Js|low 0|low 1
low-ace-high|razz||Ac 2d 4h 7s 8c Kd Qh / 9c 9d Th Js 3c 3d 5s|low 0|low 1
bug-fully-wild|joker-bug||Kc Kd Jk 5s 2h|pair|three-of-a-kind
bug-only-ace|joker-bug||7c Jk 5d 4h 3s|straight|high-card
low-needs-eight|stud-hilo-regular||Kc Kd Ks 9h 9c 4d 4s / Jc Td 7h 5s 2c 2d Qh|high 0, low 1|high 0, low 0
low-pair-overlooked|ace-to-five||2c 2d 5h 4s 3c / Kc Qd Jh 9s 8c|low 1|low 0
low-pair-overlooked|razz||2c 2d 5h 4s 3c Kd Qh|queen-low|five-low
deuce-ace-low|deuce-to-seven||Ah 6d 4c 3s 2h / 9c 8d 6h 4s 3d|low 1|low 0
deuce-ace-low|deuce-to-seven||Ah 5d 4c 3s 2h / Kc 8d 6h 4s 3d|low 1|low 0
deuce-ace-low|deuce-to-seven||Ah 5d 4c 3s 2h|ace-high|straight
deuce-straight-ignored|deuce-to-seven||7c 6d 5h 4s 3c / Jc 9d 8h 4c 2d|low 1|low 0
deuce-flush-ignored|deuce-to-seven||7h 5h 4h 3h 2h / Tc 8d 6s 4c 3d|low 1|low 0
badugi-suit-overlooked|badugi||Ah 2h 3c 4d / Kc Qd Jh 9s|badugi 1|badugi 0
badugi-pair-overlooked|badugi||Ac 2d 3h 3s / Kc Qd Jh 9s|badugi 1|badugi 0
badugi-lowest-first|badugi||2h 2s 6h Tc / Ad 3c Jd Qc|badugi 0|badugi 1
badeucy-ace-low|badeucy||Ac 2d 3h 4s Kc / 8c 7d 5h 2s Qd|low 1, badugi 1|low 1, badugi 0
short-full-house|short-deck|Qs Qd Ts 8s 7c|As 6s / Qh Tc|high 0|high 1
short-wheel-missed|short-deck|6c 7d 8h Ks Qd|Ah 9c / Kh Qc|high 0|high 1
straight-overlooked|short-deck|7d 8h Ts Ks Kd|Jh 9c|straight|pair
flush-overlooked|short-deck|Kh 9h 9c 7h Qs|Jh 6h|flush|pair
wrap-around|short-deck|Qs Kd 6h Tc Ts|Ah 7c|pair|straight
wheel-high|short-deck|6c 7d 8h 9s Kc|Ah Qd / Tc Kd|high 1|high 0
false-straight-flush|short-deck|6h 7h 8h 9h Kc|Tc Qh|flush|straight-flush
two-trips|short-deck|8s 8d 8h 7c Kd|7s 7d|full-house|three-of-a-kind
kicker-ignored|short-deck|Tc 7s 6h 6s Ac|Kh 8s / Qd 8d|high 0|high 0 1
sixth-card|short-deck|As Ad 9h 9c Ks|Qh 7d / 7c 6d|high 0 1|high 0
third-pair|short-deck|Qs Qd 9h 9c 6s|7h 7d / Ac 8d|high 1|high 0
board-cannot-play|short-deck|Ac 6d 7h 8s 9c|Kh Kd / 9d Qd|high 0 1|high 1
flush-top-card|short-deck|Ah Jh 9h 7h 6c|Th 6d / 8h Kc|high 0|high 0 1
full-house-by-pair|short-deck|9s 9d 8h 8c Ad|9h 6c / 8d Ah|high 0|high 1
omaha-any-five|five-card-omaha|Kh 9h 6h 2h Jc|Ah Qs 7d 3c 4d|high-card|flush
sixth-card|razz||7c 5d 4h 3s 2c 8d Kh / 7d 5h 4s 3c 2d 9h Th|low 0 1|low 0
suits-rank|badugi||7s 5d 4h 2c / 7c 5h 4s 2d|badugi 0 1|badugi 0
low-broken|ace-to-five||6c 5d 4h 3s 2c / 9c 8d 4s 3c 2d|low 0|low 1
low-from-bottom|deuce-to-seven||9c 5d 4h 3s 2c / 8c 7d 6h 4s 3c|low 1|low 0
low-from-bottom|badugi||9c 3d 2h As / 8c 7d 6h 4s|badugi 1|badugi 0
low-ace-high|badugi||5c 3d 2h As / 8c 7d 6h 4s|badugi 0|badugi 1
three-card-flush|three-card||9c 8d 7h / Ks Js 3s|high 0|high 1
wheel-missed|three-card||Ah 2c 3d|straight|high-card
wheel-high|three-card||Ah 2c 3d / 4s 5d 6h|high 1|high 0
wrap-around|three-card||Kh Ac 2d|high-card|straight
kicker-ignored|three-card||9c 9d 7h / 9s 9h 6d|high 0|high 0 1
suits-rank|three-card||Qs 9d 7h / Qh 9c 7d|high 0 1|high 0
royal-over-five|joker-wild||9s 9d 9h 9c Jk / As Ks Qs Js Ts|high 0|high 1
"""
ROWS = [line.split("|") for line in EXAMPLES.strip().splitlines()]
ROWS += [
    ["boards-mixed", "double-board-omaha", boards, seats, "top 1, bottom 1", wrong]
    for boards, seats, wrong in (
        ("Kh 9h 4c 2s 7d / Qh 8c 3d 3s Jc", "Ah 5h 6c Td / Ks Kd 6d 6s", "top 0, bottom 0"),
        ("Kh 9h 8c 2s Qd / Qs 7c 3d 3s Kc", "6d 5c Th Td / Ks Kd Jc 4h", "top 0, bottom 1"),
    )
]

QUARTERED = ("omaha-hilo", "pot", "Ah 2d Kc Kh / As 2c Jd 9s", "3c 5d 8h Ks Qd")
FLUSH_AND_PAIR = "Ad Jd 9d 6d 3d 3c"
MONEY = [
    ("equal-shares", ask(*QUARTERED, 100), "75 25", "50 50"),
    ("odd-chip", ask(*QUARTERED, 102), "77 25", "76 26"),
    (
        "odd-chip",
        ask("omaha-hilo", "pot", "Kc Kh Tc 9d / As 2c Jd 9s", "3c 5d 8h Ks Qd", 101),
        "51 50",
        "50 51",
    ),
    (
        "second-combination",
        ask("russian", "settle", f"{FLUSH_AND_PAIR} / Ac Kh 8s 5s 2c", stake=10),
        "yes, pushes, 120",
        "yes, pushes, 100",
    ),
    ("wrong-bonus-table", ask("russian", "bonus", FLUSH_AND_PAIR, stake=35), "525", "1750"),
    ("stake-included", ask("russian", "bonus", FLUSH_AND_PAIR, stake=35), "525", "560"),
    (
        "stake-included",
        ask("casino-holdem", "settle", "Ah 3h / Kc 7d", "Kh 9h 5h Jc 2s", 15),
        "yes, 30, 30",
        "yes, 45, 60",
    ),
    (
        "qualifier",
        ask("russian", "settle", f"{FLUSH_AND_PAIR} / Ac Qh 8s 5s 2c", stake=10),
        "no, 10, pushes",
        "yes, pushes, 120",
    ),
    (
        "qualifier",
        ask("casino-holdem", "settle", "Ah 3h / 4c 4d", "Kh 9h 5h Jc 2s", 15),
        "yes, 30, 30",
        "no, 30, pushes",
    ),
]


@pytest.mark.parametrize(("slug", "game", "board", "seats", "truth", "wrong"), ROWS)
def test_each_misread_of_the_cards(slug, game, board, seats, truth, wrong):
    question = ask(game, "winner" if "/" in seats else "category", seats, board)
    assert answer(question) == truth
    assert mark(question, wrong).misreads[0] == slug
    assert slug in mark(question, truth).traps


@pytest.mark.parametrize(("slug", "question", "truth", "wrong"), MONEY)
def test_each_misread_of_the_money(slug, question, truth, wrong):
    assert answer(question) == truth
    assert mark(question, wrong).misreads[0] == slug


def test_every_misread_has_an_example():
    # Those of side pots and of the pit's bets have theirs beside the tests of their questions.
    elsewhere = {slug for slug, each in MISREADS.items() if type(each).__module__.endswith((".pots", ".pit"))}
    assert {row[0] for row in ROWS + MONEY} == set(MISREADS) - elsewhere


@pytest.mark.parametrize(
    ("slug", "game", "cards", "wrong"),
    [
        ("low-pair-overlooked", "razz", "2c 2d 5h 4s 3c Kd Qh", "5h 4s 3c 2c 2d"),
        ("badugi-suit-overlooked", "badugi", "Ah 2h 3c 4d", "Ah 2h 3c 4d"),
        ("badugi-pair-overlooked", "badacey", "Ac 2d 3h 3s Kc", "Ac 2d 3h 3s"),
        ("badugi-lowest-first", "badugi", "2s 2h 6h Tc", "2h Tc"),
        ("badeucy-ace-low", "badeucy", "Ac 2d 3h 4s Kc", "Ac 2d 3h 4s"),
        ("low-ace-high", "badugi", "Ac 5c 3h 4s", "5c 3h 4s"),
    ],
)
def test_the_cards_picked_for_a_low_suggest_their_misread(slug, game, cards, wrong):
    question = ask(game, "low", cards)
    assert mark(question, KINDS["low"].parse(question, wrong)).misreads[0] == slug


def test_a_diagnosis_is_of_the_board_that_was_asked_about():
    question = ask("double-board-omaha", "category", "Ah 5h 6c Tc", "Kh 9h 4h 2s 7d / Qc 8c 3d 3s Jc")
    told = str(diagnose(replace(question, contest="bottom"), MISREADS["flush-overlooked"]))
    assert "Five clubs play" in told


def test_a_diagnosis_is_of_the_side_pot_that_was_misjudged():
    question = ask("five-card", "winner", "Ac Ad Ah As Kc / 2h 3h 5h 8h 9h / 6c 7d 8s 9c Td")
    seats = [seat._replace(put_in=chips) for seat, chips in zip(question.seats, (10, 50, 50), strict=True)]
    all_in = replace(question, kind="all-in", seats=tuple(seats))
    assert "A flush beats a straight" in str(diagnose(all_in, MISREADS["category-order"]))


def test_a_low_that_needs_an_eight_gives_high_the_whole_pot():
    question = ask("stud-hilo-regular", "pot", "Kc Kd Ks 9h 9c 4d 4s / Jc Td 7h 5s 2c 2d Qh", stake=100)
    assert (answer(question), mark(question, "100 0").misreads) == ("50 50", ("low-needs-eight",))


def test_the_last_games_rule_is_said_to_be_carried_over():
    told = {
        slug: str(diagnose(ask(game, "winner", seats, board), MISREADS[slug]))
        for slug, game, board, seats, *_ in ROWS
        if "/" in seats
    }
    assert {slug for slug, words in told.items() if "you carried over" in words} == {
        *("low-needs-eight", "deuce-ace-low", "deuce-straight-ignored", "deuce-flush-ignored"),
        *("badeucy-ace-low", "short-full-house", "short-wheel-missed", "three-card-flush"),
    }


@pytest.mark.parametrize(
    ("game", "board", "seats", "told"),
    [
        ("holdem", "2c 3d 4h 5s Kc", "Ah Qd / 6c 9d", "only five-high"),
        ("short-deck", "6c 7d 8h 9s Kc", "Ah Qd / Tc Kd", "only nine-high"),
    ],
)
def test_the_wheel_is_the_games_own(game, board, seats, told):
    assert told in str(diagnose(ask(game, "winner", seats, board), MISREADS["wheel-high"]))


def test_short_decks_misreads_keep_the_house_switch():
    house = House(Rules(switches=[SHORT_DECK.switch]))
    question = ask("short-deck", "winner", "Ah 9c / Kh Kc", "6c 7d 8h Ks Qd", house=house)
    assert (answer(question), mark(question, "high 0").traps) == ("high 1", ())


def test_a_misread_with_no_game_on_offer_is_not_listed():
    class Homeless(ThreeCardFlush):
        slug = "homeless"

        def fits(self, game, contest):
            return False

    assert Homeless.slug not in MISREADS


def test_all_the_misreads_that_fit_are_recorded_with_the_most_specific_first():
    question = ask("five-card", "category", "Ac 5d 2s 4h 3d")
    assert mark(question, "high-card").misreads == ("wheel-missed", "straight-overlooked")


@pytest.mark.parametrize(
    ("better", "worse", "told"),
    [
        ("7c 7d 7h Ks 2c", "Ac Ad Qh Qs 3c", "Three of a kind beats two pair"),
        ("2c 3d 4h 5s 6c", "Ac Ad Ah Qs 3c", "A straight beats three of a kind"),
        ("2h 3h 5h 8h 9h", "Ac Kd Qh Js Tc", "A flush beats a straight"),
        ("2c 2d 2s 3c 3d", "Ah Kh 5h 8h 9h", "A full house beats a flush"),
        ("2c 2d 2s 2h 3d", "Ah Ad Ac Kh Ks", "Four of a kind beats a full house"),
        ("2c 3c 4c 5c 6c", "Ah Ad Ac As Ks", "A straight flush beats four of a kind"),
    ],
)
def test_each_swap_of_neighbouring_categories_is_named(better, worse, told):
    question = ask("five-card", "winner", f"{better} / {worse}")
    assert mark(question, "high 1").misreads[0] == "category-order"
    assert str(diagnose(question, MISREADS["category-order"])).endswith(f". {told}, so seat 1 wins.")


@pytest.mark.parametrize(
    ("question", "wrong"),
    [
        (ask("russian", "category", "9c 6d Kh 8s 5c 7d"), "flush"),
        (ask("five-card", "winner", "Ac Ad 7h 5s 2c / Kc Kd 8h 5d 2d"), "high 1"),
        (ask("five-card", "winner", "2h 2d 2s 8h 8d / Ac Ad As Qs 3c"), "high 1"),
        (ask("russian", "bonus", FLUSH_AND_PAIR, stake=35), "535"),
        # Nothing was asked about high, so it cannot be why the low was missed.
        (ask("omaha-hilo", "low", "3h 2d Kc Kh", "4c 7d 8h Ks Qd"), "no low"),
    ],
)
def test_a_wrong_answer_that_no_misread_gives_has_no_diagnosis(question, wrong):
    marked = mark(question, wrong)
    assert (marked.right, marked.misreads) == (False, ())


@pytest.mark.parametrize(("game", "kind"), SAMPLED_SKILLS)
def test_a_misread_is_named_only_for_the_answer_that_it_gives(game, kind):
    meaning, learner = KINDS[kind].meaning, Learner(Random(0), [game], unlucky=True)
    for question in dealt(Drill(game, kind, 3), 15):
        assert mark(question, answer(question)).misreads == ()
        wrong = learner.slip(question, answer(question))
        for slug in mark(question, wrong).misreads:
            theirs = [KINDS[kind].answer(question, reader) for reader in MISREADS[slug].readers()]
            assert meaning(question, wrong) in [meaning(question, reply) for reply in theirs]


@pytest.mark.parametrize("slug", MISREADS)
@pytest.mark.parametrize("everywhere", [False, slow_unless(False, True)])
def test_traps_really_trap_and_vary(slug, everywhere):
    misread = MISREADS[slug]
    for game, kind in drills_of(slug) if everywhere else [focused_drill(slug)[:2]]:
        questions = dealt(Drill(game, kind, 2, slug), 5)
        for question in questions:
            replies = [KINDS[kind].answer(question, reader) for reader in misread.readers()]
            assert any(slug in mark(question, reply).misreads for reply in replies)
        assert len({(question.seats, question.boards) for question in questions}) == 5


@pytest.mark.parametrize("slug", [slug for slug, misread in MISREADS.items() if misread.cases > 1])
def test_the_cases_of_a_misread_cover_all_its_forms(slug):
    misread, drill = MISREADS[slug], focused_drill(slug)._replace(focused=False)
    cases = [dealt(drill._replace(case=case), 10) for case in range(misread.cases)]
    for reader in misread.readers():
        caught = [
            sum(KINDS[drill.kind].answer(question, reader) != answer(question) for question in questions)
            for questions in cases
        ]
        assert max(caught) >= 8


@pytest.mark.parametrize(
    "slug", [slow_unless(slug in ("sixth-card", "low-nine", "qualifier"), slug) for slug in MISREADS]
)
def test_neither_the_tempting_answer_nor_its_opposite_passes_a_focused_drill(slug):
    questions = dealt(focused_drill(slug), 150)
    traps = sum(is_trap(question, MISREADS[slug]) for question in questions)
    assert 0.45 < traps / 150 < 0.8
    assert Counter(map(answer, questions)).most_common(1)[0][1] / 150 < 0.8


@pytest.mark.parametrize("slug", ["sixth-card", "suits-rank", "kicker-ignored", "flush-top-card"])
def test_always_or_never_saying_split_does_not_pass(slug):
    questions = dealt(Drill("holdem", "winner", 2, slug, focused=True), 150)
    assert 0.25 < sum(len(question.result.high) > 1 for question in questions) / 150 < 0.75


def test_declaring_a_misread_is_all_it_takes_to_add_one():
    try:

        class AcesLow(Misread):
            slug = "aces-low"
            rankings = MISREADS["kicker-ignored"].rankings
            tasks = MISREADS["kicker-ignored"].tasks
            bait = MISREADS["kicker-ignored"].bait

        assert isinstance(MISREADS["aces-low"], AcesLow)
        assert MISREADS["aces-low"] in misreads_of.__wrapped__("holdem", "winner")
    finally:
        del MISREADS["aces-low"]


def test_a_misread_must_name_its_rankings():
    with pytest.raises(TypeError, match="which rankings"):

        class Vague(Misread):
            slug = "vague"


@pytest.mark.parametrize("slug", MISREADS)
def test_a_lesson_is_two_sentences_and_can_be_drilled(slug):
    assert MISREADS[slug].lesson.count(". ") == 1
    drill = focused_drill(slug, GAMES)
    assert (drill.game, drill.kind) in drills_of(slug)


def test_a_flush_across_the_boards_whose_ranks_run_is_a_straight_flush():
    question = ask("double-board-omaha", "best-five", "Jd Td 7s 4d", "4h Qd 2h 5d 9d / Ad Kd 2c 3d 8d")
    seen = KINDS["best-five"].answer(question, MISREADS["boards-mixed"])
    assert set(seen.split()) == {"Ad", "Kd", "Qd", "Jd", "Td"}
