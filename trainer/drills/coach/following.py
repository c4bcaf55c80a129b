"""What "Train" deals to a learner who follows a standard."""

from collections.abc import Mapping, Sequence
from random import Random

from trainer.drills.coach.choosing import simplest
from trainer.drills.coach.habits import Standing, case_to_deal, standings
from trainer.drills.coach.mastery import ENOUGH_TO_JUDGE, Mastery, Stage, mastery
from trainer.drills.coach.readiness import Readiness, readiness_for
from trainer.drills.coach.standards import FrozenStandard
from trainer.drills.coach.tallies import Key, Topic, Total
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.diagnosis import misreads_of
from trainer.drills.house import House

# The chance of a missed hand that is due, and of a trap for a misread of each standing.
_DUE = 0.2
_TRAPS = {Standing.SUSPECT: 0.6, Standing.HABIT: 0.4, Standing.UNTESTED: 0.2}
# A skill that is met still comes up now and then, so that it is not met on old hands alone.
_MET, _UNMET = 1, 12


def follow(
    standard: FrozenStandard,
    totals: Mapping[Key, Total],
    review_due: bool,
    rng: Random,
    house: House,
    judged: Mapping[str, Mastery] | None = None,
    skills: Sequence[Readiness] = (),
) -> Drill | None:
    """The drill to deal one hand from, or None to bring back a missed hand that is due.

    Each skill climbs from level 1 to the level that the standard asks for, and no further.
    Given the readiness of its `skills`, those that are already `judged` need no total.
    """
    if review_due and rng.random() < _DUE:
        return None
    chosen = next_skill(skills or readiness_for(standard, totals), rng)
    game, kind, level, *_ = chosen.requirement
    skill = chosen.requirement.skill
    known = (judged or {}).get(skill) or mastery(skill, totals.get((Topic.SKILL, skill)), house.bar)
    drill = Drill(game, kind, min(level, known.level))
    return drill if chosen.practised < ENOUGH_TO_JUDGE else _with_a_trap(drill, totals, rng, house)


def next_skill(skills: Sequence[Readiness], rng: Random) -> Readiness:
    """A beginner's first hands are of the simplest kind. After that, mostly the skills not yet met."""
    if sum(each.practised for each in skills) < ENOUGH_TO_JUDGE:
        first = simplest([each.requirement[:2] for each in skills])
        return rng.choice([each for each in skills if each.requirement[:2] in first])
    return rng.choices(skills, [_MET if each.stage is Stage.MASTERED else _UNMET for each in skills])[0]


def _with_a_trap(drill: Drill, totals: Mapping[Key, Total], rng: Random, house: House) -> Drill:
    possible = misreads_of(drill.game, drill.kind)
    found = [each for each in standings(totals) if each.misread in possible]
    for standing, chance in _TRAPS.items():
        slugs = [each.misread.slug for each in found if each.standing is standing]
        if not slugs or rng.random() >= chance:
            continue
        slug = rng.choice(slugs)
        case = case_to_deal(slug, totals.get((Topic.MISREAD, slug)))
        trap = drill._replace(trap=slug, focused=standing is Standing.HABIT, case=case)
        try:
            trap.check(house)
        except DrillError:
            continue
        return trap
    return drill
