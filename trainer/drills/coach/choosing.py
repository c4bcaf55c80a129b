"""What "Train" deals next."""

from collections.abc import Collection, Container, Mapping
from functools import lru_cache
from heapq import nlargest
from itertools import chain
from random import Random

from trainer.drills.coach.habits import Evidence, Standing, case_to_deal, standings
from trainer.drills.coach.mastery import LATELY, Mastery, Stage, mastery
from trainer.drills.coach.tallies import Key, Topic, Total
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.diagnosis import drills_of
from trainer.drills.house import DEFAULT_HOUSE, House, MasteryBar
from trainer.drills.kinds import KINDS, skills
from trainer.drills.kinds.winner import PickTheWinner
from trainer.drills.misreads import MISREADS
from trainer.drills.question import LEVELS
from trainer.drills.reader import Task

DEFAULT_GAMES = ("russian", "holdem", "omaha-hilo")

# A beginner's first hands are plain ones of the first kind.
WARM_UP = 5
# With this many misses in the last ten first tries, a learner is given nothing new.
_STRUGGLING = 4
# The chance of each kind of hand, tried in this order while there is one to give.
_SUSPECT = 0.8
_DUE = 0.25
_HABIT = 0.3
_UNTESTED = 0.85
_UNSURE = 0.25
_NEW = 0.12
# A skill's weight is that of its stage, and more for each miss in its recent tries.
_WEIGHTS = {Stage.STARTED: 3, Stage.SHAKY: 4, Stage.SLOW: 8, Stage.CLOSE: 2, Stage.MASTERED: 1}
_WEIGHT_OF_MISSING = 25
_WITH_SIDE_POTS = {slug for slug, kind in KINDS.items() if Task.BUILD_POTS in kind.tasks}

Skill = tuple[str, str]


def choose(
    totals: Mapping[Key, Total],
    games: Collection[str],
    review_due: bool,
    bar: MasteryBar,
    rng: Random,
    house: House = DEFAULT_HOUSE,
    judged: Mapping[str, Mastery] | None = None,
) -> Drill | None:
    """The drill to deal one hand from, or None to bring back a missed hand that is due.

    Give the house in force: its pay tables may rule out some traps. Skills that are already `judged`,
    by keys such as "holdem/winner", need no total.
    """
    games, judged = frozenset(games or DEFAULT_GAMES), judged or {}
    offered = _offered(games)
    known = {
        skill: judged.get(key) or mastery(key, totals.get((Topic.SKILL, key)), bar)
        for skill, key in offered.items()
    }
    lately = nlargest(LATELY, chain.from_iterable(reversed(each.lately) for each in known.values()))
    if len(lately) < WARM_UP:
        skill = rng.choice(simplest(list(offered)))
        return Drill(*skill, known[skill].level)
    struggling = sum(not right for _, right in lately) >= _STRUGGLING
    found, places = standings(totals), _places(games)
    # With more misreads to try than the default games have, every hand is a trap until each has been tried.
    hurried = len(places) > len(_places(frozenset(DEFAULT_GAMES)))
    ready = {skill for skill in known if _ready(skill, known)}
    if struggling:
        known = {skill: each for skill, each in known.items() if each.stage is not Stage.NEW}

    def trap(standing: Standing, chance: float, within: Container[Skill] = known) -> Drill | None:
        if rng.random() >= chance:
            return None
        those = [
            (each, among)
            for each in found
            if each.standing is standing
            and (among := [skill for skill in places.get(each.misread.slug, ()) if skill in within])
        ]
        order = rng.sample(those, len(those))
        if standing is Standing.UNTESTED:
            order.sort(key=lambda each: _turn(each[0], each[1], hurried))
        return _trap(order, totals, known, rng, house)

    if drill := trap(Standing.SUSPECT, _SUSPECT / 2 if struggling else 1 if hurried else _SUSPECT):
        return drill
    if review_due and rng.random() < _DUE:
        return None
    drill = trap(Standing.HABIT, _HABIT)
    if not struggling:
        drill = (
            drill
            or trap(Standing.UNTESTED, 1 if hurried else _UNTESTED)
            or trap(Standing.UNSURE, _UNSURE, ready)
        )
    if drill:
        return drill
    new = [skill for skill, each in known.items() if each.stage is Stage.NEW and skill in ready]
    if new and rng.random() < _NEW:
        skill = rng.choice(simplest(new))
    else:
        tried = [skill for skill, each in known.items() if each.stage is not Stage.NEW]
        skill = _neediest([skill for skill in tried if skill in ready] or tried, known, rng)
    return Drill(*skill, known[skill].level)


@lru_cache(maxsize=64)
def needed_for(games: frozenset[str]) -> tuple[list[str], list[str]]:
    """The keys of the skills and of the misreads whose totals `choose` reads for these games."""
    return list(_offered(games).values()), list(_places(games))


@lru_cache(maxsize=64)
def _offered(games: frozenset[str]) -> dict[Skill, str]:
    """The skills of these games, each with its key."""
    return {
        (game.slug, kind.slug): f"{game.slug}/{kind.slug}" for game, kind in skills() if game.slug in games
    }


def simplest(drills: list[Skill]) -> list[Skill]:
    """Of these drills, those of the kind that is learnt first: there a misread shows most plainly."""
    first = min(KINDS[kind].place for _, kind in drills)
    return [drill for drill in drills if KINDS[drill[1]].place == first]


def _ready(skill: Skill, known: Mapping[Skill, Mastery]) -> bool:
    """Side pots wait until the game's showdowns are read at the top level, or the learner takes them up.

    Till then they come up only to try each misread once, and to follow up one that is taken.
    """
    game, kind = skill
    return (
        kind not in _WITH_SIDE_POTS
        or known[skill].stage not in (Stage.NEW, Stage.STARTED)
        or known[game, PickTheWinner.slug].level == LEVELS[-1]
    )


@lru_cache(maxsize=64)
def _places(games: frozenset[str]) -> dict[str, list[Skill]]:
    """Each misread that can show in these games, and where."""
    return {
        slug: found
        for slug in MISREADS
        if (found := [skill for skill in drills_of(slug) if skill[0] in games])
    }


def _turn(untested: Evidence, among: list[Skill], hurried: bool) -> tuple[int, ...]:
    """Sorts misreads to try. A newcomer meets the kinds in the order in which they are best learnt."""
    place = min(KINDS[kind].place for _, kind in among)
    # In a hurry, each has one hand before any has two. Narrow ones lead, as their traps try broad ones too.
    return (untested.chances, place, untested.misread.breadth) if hurried else (place,)


def _trap(
    order: list[tuple[Evidence, list[Skill]]],
    totals: Mapping[Key, Total],
    known: Mapping[Skill, Mastery],
    rng: Random,
    house: House,
) -> Drill | None:
    """A trap for the first of these misreads that the house can deal."""
    for (misread, standing, *_), among in order:
        slug = misread.slug
        skill = _neediest(simplest(among), known, rng)
        case = case_to_deal(slug, totals.get((Topic.MISREAD, slug)))
        drill = Drill(*skill, known[skill].level, slug, focused=standing is Standing.HABIT, case=case)
        try:
            drill.check(house)
        except DrillError:
            continue
        return drill
    return None


def _neediest(among: list[Skill], known: Mapping[Skill, Mastery], rng: Random) -> Skill:
    def weight(each: Mastery) -> float:
        if each.stage is Stage.NEW:
            return _WEIGHTS[Stage.STARTED]
        # One early miss should not read as a skill that is always missed.
        return _WEIGHTS[each.stage] + _WEIGHT_OF_MISSING * (1 - each.accuracy) * each.tries / (each.tries + 2)

    return rng.choices(among, [weight(known[skill]) for skill in among])[0]


def focused_drill(misread: str, games: Collection[str] = (), level: int = 2) -> Drill:
    """The drill that trains a learner out of a misread, in one of their own games if it shows in any."""
    drills = list(drills_of(misread))
    choices = simplest([drill for drill in drills if drill[0] in games] or drills)
    game, kind = next((drill for drill in choices if drill[0] in DEFAULT_GAMES), choices[0])
    return Drill(game, kind, level, misread, focused=True)
