"""What "Train" deals next."""

from collections.abc import Collection, Mapping
from random import Random

from trainer.drills.dealing import Drill
from trainer.drills.diagnosis import drills_of
from trainer.drills.habits import Standing, evidence
from trainer.drills.house import Standards
from trainer.drills.kinds import KINDS, skills
from trainer.drills.mastery import Mastery, Stage, mastery
from trainer.drills.misreads import MISREADS
from trainer.drills.tallies import Key, Topic, Total

DEFAULT_GAMES = ("russian", "holdem", "omaha-hilo")

# The chance of each kind of hand, tried in this order while there is one to give.
_SUSPECT, _DUE, _HABIT, _UNTESTED = 0.85, 0.2, 0.35, 0.7
_WEIGHTS = {Stage.STARTED: 3, Stage.SHAKY: 8, Stage.SLOW: 5, Stage.CLOSE: 3, Stage.MASTERED: 1}
_NEW = 0.12


def choose(
    totals: Mapping[Key, Total], games: Collection[str], review_due: bool, standards: Standards, rng: Random
) -> Drill | None:
    """The drill to deal one hand from, or None to bring back a missed hand that is due."""
    keys = {
        (game.slug, kind.slug): f"{game.slug}/{kind.slug}" for game, kind in skills() if game.slug in games
    }
    standing = {skill: mastery(key, totals.get((Topic.SKILL, key)), standards) for skill, key in keys.items()}
    misreads: dict[Standing, list[str]] = {}
    for slug in MISREADS:
        if any(skill in standing for skill in drills_of(slug)):
            misreads.setdefault(evidence(slug, totals.get((Topic.MISREAD, slug))).standing, []).append(slug)

    def trap(among: Standing, focused: bool = False) -> Drill:
        slug = rng.choice(misreads[among])
        skill = rng.choice(simplest([skill for skill in drills_of(slug) if skill in standing]))
        return Drill(*skill, standing[skill].level, slug, focused)

    if Standing.SUSPECT in misreads and rng.random() < _SUSPECT:
        return trap(Standing.SUSPECT)
    if review_due and rng.random() < _DUE:
        return None
    if Standing.HABIT in misreads and rng.random() < _HABIT:
        return trap(Standing.HABIT, focused=True)
    if Standing.UNTESTED in misreads and rng.random() < _UNTESTED:
        return trap(Standing.UNTESTED)
    skill = _skill(standing, rng)
    return Drill(*skill, standing[skill].level)


def simplest(drills: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Of these drills, those of the kind that is learnt first: there a misread shows most plainly."""
    first = min(KINDS[kind].place for _, kind in drills)
    return [drill for drill in drills if KINDS[drill[1]].place == first]


def _skill(standing: Mapping[tuple[str, str], Mastery], rng: Random) -> tuple[str, str]:
    new = [skill for skill, each in standing.items() if each.stage is Stage.NEW]
    begun = {skill: _WEIGHTS[each.stage] for skill, each in standing.items() if each.stage is not Stage.NEW}
    if new and (not begun or rng.random() < _NEW):
        return rng.choice(simplest(new))
    return rng.choices(list(begun), list(begun.values()))[0]


def focused_drill(misread: str, games: Collection[str] = (), level: int = 2) -> Drill:
    """Where to send a learner to lose a misread, in one of their own games if it shows in any."""
    drills = list(drills_of(misread))
    choices = simplest([drill for drill in drills if drill[0] in games] or drills)
    game, kind = next((drill for drill in choices if drill[0] in DEFAULT_GAMES), choices[0])
    return Drill(game, kind, level, misread, focused=True)
