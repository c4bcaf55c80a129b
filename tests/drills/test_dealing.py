from collections import Counter
from random import Random

import pytest

from poker_rules import DEFAULT_TABLES, GAMES, BetError, Category, Step, casino
from tests.drills.helpers import (
    EDITED,
    SAMPLED_GAMES,
    SKILLS,
    answer,
    ask,
    dealt,
    every_drill,
    house_paying,
    slow_unless,
)
from trainer.drills.dealing.dealer import Drill, DrillError, deal
from trainer.drills.diagnosis import is_trap
from trainer.drills.house import House, StakeRange
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.drills.question import LEVELS

ONLY_ROYALS = house_paying(
    {slug: dict.fromkeys(list(table.odds)[1:], 0) for slug, table in DEFAULT_TABLES.items()}
)
FLAT = house_paying({slug: dict.fromkeys(table.odds, 2) for slug, table in DEFAULT_TABLES.items()})
HILO = [slug for slug, game in GAMES.items() if game.contests[-1].ranking.qualifier]


def share(found):
    return sum(found) / len(found)


def assert_dealt(drill, rng, house):
    question = deal(drill, rng, house)
    KINDS[drill.kind].check(question)
    assert (len(question.seats), question.level) == (drill.seats, drill.level)
    assert drill.focused or not drill.trap or is_trap(question, MISREADS[drill.trap])


@pytest.mark.slow
def test_every_drill_can_be_dealt():
    """At one level each. The dealing benchmark tries all three."""
    rng = Random(0)
    for drill in every_drill():
        if drill.level == LEVELS[0]:
            assert_dealt(drill._replace(level=rng.choice(LEVELS)), rng, House())


@pytest.mark.parametrize(
    "drill",
    [
        Drill("holdem", "winner", 3, "board-cannot-play", seats=6),
        Drill("omaha", "winner", 2, "flush-top-card", seats=2),
        Drill("omaha-hilo", "pot", 1, "flush-top-card", seats=6),
        Drill("stud-hilo", "pot", 1, "odd-chip", seats=6, case=1),
    ],
)
def test_the_tightest_traps_can_be_dealt(drill):
    for seed in range(20):
        assert_dealt(drill, Random(seed), House())


@pytest.mark.slow
@pytest.mark.parametrize("house", [EDITED, ONLY_ROYALS, FLAT], ids=["edited", "only royals", "flat"])
def test_under_edited_pay_tables_a_drill_is_either_refused_or_dealt(house):
    rng, refused = Random(0), []
    for drill in every_drill():
        if GAMES[drill.game].casino and KINDS[drill.kind].stake_name and drill.level == 2:
            try:
                drill.check(house)
            except DrillError:
                refused.append(drill)
            else:
                assert_dealt(drill, rng, house)
    assert all(drill.trap for drill in refused)


@pytest.mark.parametrize(
    ("drill", "house", "message"),
    [
        (Drill("canasta", "winner"), House(), 'no game called "canasta"'),
        (Drill("holdem", "low"), House(), 'has no "low" questions'),
        (Drill("holdem", "winner", 4), House(), "1, 2 or 3"),
        (Drill("holdem", "winner", trap="luck"), House(), 'no misread called "luck"'),
        (Drill("holdem", "winner", trap="low-nine"), House(), "cannot come up"),
        (Drill("holdem", "winner", seats=7), House(), "cannot have 7 seats"),
        (Drill("holdem", "winner", trap="category-order", case=6), House(), "no case 6"),
        (Drill("russian", "bonus", trap="wrong-bonus-table"), FLAT, "With the pay tables in force"),
        (Drill("russian", "bonus"), House(stakes=StakeRange(6, 9, 5)), "allow no stake"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_its_cause(drill, house, message):
    with pytest.raises(DrillError, match=message):
        drill.check(house)
    with pytest.raises(DrillError, match=message):
        deal(drill, Random(0), house)


@pytest.mark.parametrize("game", SAMPLED_GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_category_turns_up_and_none_is_a_good_guess(game, level):
    kind = KINDS["category"]
    contests = kind.contests(GAMES[game])
    questions = dealt(Drill(game, "category", level), 200 * len(contests))
    for contest in contests:
        seen = Counter(answer(each) for each in questions if kind.contest(each) == contest)
        assert set(seen) == set(GAMES[game].categories_in(contest))
        # A badugi has only four categories, so the commonest cannot be under a quarter.
        assert max(seen.values()) / seen.total() < max(0.25, 1.7 / len(seen))


@pytest.mark.parametrize("level", LEVELS)
def test_razz_showdowns_are_mostly_unpaired_but_pairs_often_matter(level):
    questions = dealt(Drill("razz", "winner", level), 100)
    paired = [
        any(isinstance(seat.hands[0].category, Category) for seat in each.holdings) for each in questions
    ]
    winners = [each.holdings[each.winners["low"][0]].hands[0] for each in questions]
    assert share(paired) > 0.25
    assert 0.03 < share([isinstance(hand.category, Category) for hand in winners]) < 0.3


def is_close(question):
    decisions = map(question.result.decision, question.game.contests)
    return any(decision and decision.step in (Step.KICKER, Step.TIE) for decision in decisions)


@pytest.mark.parametrize("game", SAMPLED_GAMES)
def test_showdowns_get_closer_with_the_level(game):
    easy, hard = (
        share([is_close(each) for each in dealt(Drill(game, "winner", level), 150)]) for level in (1, 3)
    )
    assert easy < 0.4
    assert hard > 0.6


@pytest.mark.parametrize("game", [slow_unless(game in ("russian", "holdem"), game) for game in GAMES])
def test_no_seat_and_no_split_is_a_good_guess(game):
    seats = 2 if GAMES[game].casino else 3
    questions = dealt(Drill(game, "winner", 3, seats=seats), 300)
    winners = [each.winners[each.game.contests[0].name] for each in questions]
    alone = Counter(seats[0] for seats in winners if len(seats) == 1)
    assert 0.03 < 1 - alone.total() / 300 < 0.4
    assert all(abs(alone[seat] / alone.total() - 1 / seats) < 0.11 for seat in range(seats))


@pytest.mark.parametrize("game", [slow_unless(game == "omaha-hilo", game) for game in HILO])
def test_no_low_one_low_and_shared_lows_all_turn_up(game):
    lows = Counter(min(len(each.winners["low"]), 2) for each in dealt(Drill(game, "winner", 3), 200))
    assert all(lows[count] > 20 for count in range(3))
    assert 0.15 < share([answer(each) == "no low" for each in dealt(Drill(game, "low", 3), 200)]) < 0.4


@pytest.mark.parametrize("game", [slug for slug, game in GAMES.items() if game.wilds.cards])
@pytest.mark.parametrize("kind", ["category", "best-five", "winner"])
def test_a_wild_game_mostly_shows_a_wild(game, kind):
    wilds, questions = GAMES[game].wilds.cards, dealt(Drill(game, kind), 150)
    assert 0.55 < share([any(wilds & set(hole) for hole in each.holes) for each in questions]) < 1


@pytest.mark.parametrize("game", [slug for slug, game in GAMES.items() if game.casino])
def test_every_way_of_settling_turns_up(game):
    duels = [casino.duel(*each.holdings) for each in dealt(Drill(game, "settle"), 200)]
    cases = Counter(duel.outcome if duel.qualifies else "unqualified" for duel in duels)
    assert len(cases) == 4
    assert max(cases.values()) < 120


@pytest.mark.parametrize("game", [game for game, kind in SKILLS if kind == "bonus"])
def test_every_line_of_the_bonus_turns_up(game):
    hands = [each.holdings[0] for each in dealt(Drill(game, "bonus"), 200)]
    table = casino.side_bet_table(hands[0])
    lines = [table.line_of(hand.hands[0].category, hand.hands[0].ranks) for hand in hands]
    assert {line.hand for line in lines} >= set(table.odds)
    assert 0.1 < share([line.odds < 0 for line in lines]) < 0.35


def test_stakes_keep_to_the_house_and_grow_awkward():
    house = House(stakes=StakeRange(10, 300, 5))
    easy, hard = (
        [each.stake for each in dealt(Drill("russian", "bonus", level), 60, house)] for level in (1, 3)
    )
    assert set(easy + hard) <= set(range(10, 301, 5))
    assert set(easy) <= {10, 20, 25, 50, 100, 200}
    assert share([stake % 10 and stake % 25 and True for stake in hard]) > 0.8


@pytest.mark.parametrize(
    ("game", "cards", "can_be_missed"),
    [
        ("joker-bug", "Kh Ah Th Jk Qh Jh", False),
        ("deuces-wild", "Kc Kd Kh 2c 2d 2h", False),
        ("deuces-wild", "Kc 9c Qc Jc Ac 2d", True),
    ],
)
def test_some_wild_hands_are_as_good_whichever_five_play(game, cards, can_be_missed):
    assert KINDS["best-five"].can_be_missed(ask(game, "best-five", cards)) is can_be_missed


def test_no_hand_is_dealt_in_which_any_five_cards_are_right():
    assert all(map(KINDS["best-five"].can_be_missed, dealt(Drill("deuces-wild", "best-five"), 300)))


def test_no_question_leaves_an_amount_without_one_right_answer():
    with pytest.raises(BetError, match="rule books disagree"):
        ask("stud-hilo", "pot", "9h Kh 2s Kc 3s Th 3d / Kd Tc 5s Ks 3h 8c 3c", stake=85)
    with pytest.raises(BetError, match="cannot be paid exactly"):
        ask("ultimate-holdem", "settle", "Ah 3h / Qc 7d", "Kh 9h 5h 4c 2s", 25, 4, EDITED)


@pytest.mark.parametrize(("game", "kind"), SKILLS)
def test_deals_vary_and_follow_from_the_seed_alone(game, kind):
    questions = dealt(Drill(game, kind), 20)
    assert len({(question.seats, question.boards) for question in questions}) == 20
    assert questions[:5] == dealt(Drill(game, kind), 5, House())
