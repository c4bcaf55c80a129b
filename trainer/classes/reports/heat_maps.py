"""The heat maps: students by misreads, and students by skills."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.classes.models import Enrolment
from trainer.classes.reports.activity import masteries, tallies_of
from trainer.drills.coach.habits import Evidence, Standing, standings
from trainer.drills.coach.mastery import Mastery, Stage
from trainer.drills.coach.tallies import Topic
from trainer.drills.house import Standards
from trainer.drills.kinds import skills
from trainer.drills.misreads import MISREADS
from trainer.practice.record.totals import totals_by_user


class Heat(StrEnum):
    NONE = "none"
    # Too little evidence to say.
    THIN = "thin"
    GOOD = "good"
    WATCH = "watch"
    NEED = "need"


class Cell(NamedTuple):
    heat: Heat
    figure: str
    words: str


# By user, then by the column's key.
Cells = dict[int, dict[str, Cell]]


class Column(NamedTuple):
    # A misread's slug, or a skill such as "holdem/winner".
    key: str
    name: str
    needing: list[Enrolment]


class HeatMap(NamedTuple):
    # Those that most students need come first. One that nobody has met is left out.
    columns: list[Column]
    rows: list[tuple[Enrolment, list[Cell]]]


class Subject(NamedTuple):
    """What a map is of."""

    title: str
    topic: Topic
    names: dict[str, str]
    legend: dict[Heat, str]
    judge: Callable[[Sequence[Enrolment], Standards], Cells]


_UNMET = Cell(Heat.NONE, "", "Not met yet")
_STANDINGS = {
    Standing.UNTESTED: (Heat.THIN, "Too few chances"),
    Standing.UNSURE: (Heat.THIN, "Too few chances"),
    Standing.CLEAR: (Heat.GOOD, "Clear"),
    Standing.SUSPECT: (Heat.WATCH, "Slipped lately"),
    Standing.HABIT: (Heat.NEED, "Habit"),
}
_STAGES = {
    Stage.STARTED: (Heat.THIN, "Too few hands"),
    Stage.CLOSE: (Heat.GOOD, "Accurate and fast"),
    Stage.MASTERED: (Heat.GOOD, "Mastered"),
    Stage.SLOW: (Heat.WATCH, "Accurate but slow"),
    Stage.SHAKY: (Heat.NEED, "Not yet accurate"),
}


def _misread_cells(enrolments: Sequence[Enrolment], _: Standards) -> Cells:
    return {
        user: {each.misread.slug: _misread_cell(each) for each in standings(totals) if each.chances}
        for user, totals in totals_by_user(tallies_of(enrolments, Topic.MISREAD)).items()
    }


def _misread_cell(found: Evidence) -> Cell:
    heat, verdict = _STANDINGS[found.standing]
    words = f"{verdict}: taken {found.taken} of the last {found.chances} times"
    return Cell(heat, f"{found.taken}/{found.chances}", words)


def _skill_cells(enrolments: Sequence[Enrolment], standards: Standards) -> Cells:
    return {
        user: {skill: _skill_cell(each) for skill, each in found.items()}
        for user, found in masteries(enrolments, standards).items()
    }


def _skill_cell(found: Mastery) -> Cell:
    heat, verdict = _STAGES[found.stage]
    percent = 100 * round(found.accuracy * found.tries) // found.tries
    return Cell(heat, str(percent), f"{verdict}: {percent}% of the last {found.tries}")


SUBJECTS = {
    "misreads": Subject(
        "Misreads",
        Topic.MISREAD,
        {slug: misread.name for slug, misread in MISREADS.items()},
        dict(reversed(_STANDINGS.values())),
        _misread_cells,
    ),
    "skills": Subject(
        "Skills",
        Topic.SKILL,
        {f"{game.slug}/{kind.slug}": f"{game}: {kind.name.lower()}" for game, kind in skills()},
        dict(reversed(_STAGES.values())),
        _skill_cells,
    ),
}


def heat_map(subject: Subject, enrolments: Sequence[Enrolment], standards: Standards) -> HeatMap:
    found = subject.judge(enrolments, standards)
    judged = [(each, found.get(each.student_id, {})) for each in enrolments]
    columns = [
        Column(key, name, [each for each, cells in judged if cells.get(key, _UNMET).heat is Heat.NEED])
        for key, name in subject.names.items()
        if any(key in cells for _, cells in judged)
    ]
    columns.sort(key=lambda column: -len(column.needing))
    return HeatMap(columns, [(each, [cells.get(c.key, _UNMET) for c in columns]) for each, cells in judged])
