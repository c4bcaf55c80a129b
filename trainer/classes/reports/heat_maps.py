"""The heat maps: students by misreads, and students by skills."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from poker_rules import GAMES
from trainer.classes.models import Enrolment
from trainer.classes.reports.skills import skills_of, tallies_of
from trainer.drills.coach.habits import Standing, standings
from trainer.drills.coach.mastery import Stage
from trainer.drills.coach.tallies import Topic
from trainer.drills.diagnosis import drills_of
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import count_chips, skills
from trainer.drills.misreads import MISREADS
from trainer.practice.addresses import skill_name
from trainer.practice.record.totals import totals_by_user
from trainer.ui.language import say
from trainer.ui.texts import StrOrPromise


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
    # How many more columns have been met, but only in games that are not followed.
    left_out: int


class Subject(NamedTuple):
    """What a map is of."""

    title: StrOrPromise
    topic: Topic
    names: dict[str, StrOrPromise]
    legend: dict[Heat, StrOrPromise]
    judge: Callable[[Sequence[Enrolment], MasteryBar], Cells]
    # The games in which a column's key can come up.
    games: Callable[[str], set[str]]


_UNMET = Cell(Heat.NONE, "", "")
_STANDINGS = {
    Standing.UNTESTED: (Heat.THIN, pgettext_lazy("heat map", "Too few chances")),
    Standing.UNSURE: (Heat.THIN, pgettext_lazy("heat map", "Too few chances")),
    Standing.CLEAR: (Heat.GOOD, pgettext_lazy("heat map", "Clear")),
    Standing.SUSPECT: (Heat.WATCH, pgettext_lazy("heat map", "Slipped lately")),
    Standing.HABIT: (Heat.NEED, pgettext_lazy("heat map", "Habit")),
}
_STAGES = {
    Stage.STARTED: (Heat.THIN, pgettext_lazy("heat map", "Too few hands")),
    Stage.CLOSE: (Heat.GOOD, pgettext_lazy("heat map", "Accurate and fast")),
    Stage.MASTERED: (Heat.GOOD, pgettext_lazy("heat map", "Mastered")),
    Stage.SLOW: (Heat.WATCH, pgettext_lazy("heat map", "Accurate but slow")),
    Stage.SHAKY: (Heat.NEED, pgettext_lazy("heat map", "Not yet accurate")),
}


def _misread_cells(enrolments: Sequence[Enrolment], _bar: MasteryBar) -> Cells:
    # Most cells are alike. The cache lasts for one map, and so for one language.
    cell = cache(_misread_cell)
    return {
        user: {
            each.misread.slug: cell(each.standing, each.taken, each.chances)
            for each in standings(totals)
            if each.chances
        }
        for user, totals in totals_by_user(tallies_of(enrolments, Topic.MISREAD)).items()
    }


def _misread_cell(standing: Standing, taken: int, chances: int) -> Cell:
    heat, verdict = _STANDINGS[standing]
    words = ngettext(
        "%(verdict)s: taken %(taken)s of the last %(chances)s time",
        "%(verdict)s: taken %(taken)s of the last %(chances)s times",
        chances,
    )
    return Cell(heat, f"{taken}/{chances}", words % {"verdict": verdict, "taken": taken, "chances": chances})


def _skill_cells(enrolments: Sequence[Enrolment], bar: MasteryBar) -> Cells:
    cell = cache(_skill_cell)
    return {
        user: {skill: cell(*each) for skill, each in found.items()}
        for user, found in skills_of(enrolments, bar).items()
    }


def _skill_cell(stage: Stage, accuracy: float, tries: int, earned: int) -> Cell:
    heat, name = _STAGES[stage]
    verdict = _("Mastered at level %(level)s") % {"level": earned} if earned else name
    percent = 100 * round(accuracy * tries) // tries
    words = _("%(verdict)s: %(percent)s%% of the last %(hands)s")
    return Cell(heat, str(percent), words % {"verdict": verdict, "percent": percent, "hands": tries})


SUBJECTS = {
    "misreads": Subject(
        gettext_lazy("Misreads"),
        Topic.MISREAD,
        {slug: lazy(say, str)(misread) for slug, misread in MISREADS.items()},
        dict(reversed(_STANDINGS.values())),
        _misread_cells,
        lambda slug: {game for game, _kind in drills_of(slug)},
    ),
    "skills": Subject(
        gettext_lazy("Skills"),
        Topic.SKILL,
        {
            f"{game.slug}/{kind.slug}": lazy(skill_name, str)(game, kind)
            for game, kind in (*skills(), count_chips.SKILL)
        },
        dict(reversed(_STAGES.values())),
        _skill_cells,
        lambda skill: set(GAMES) if skill == count_chips.KEY else {skill.partition("/")[0]},
    ),
}


def heat_map(
    subject: Subject,
    enrolments: Sequence[Enrolment],
    bar: MasteryBar,
    followed: Mapping[int, set[str]] | None = None,
) -> HeatMap:
    """A student who is in `followed` brings in only the columns of those games."""
    found, followed = subject.judge(enrolments, bar), followed or {}
    judged = [(each, found.get(each.student_id, {})) for each in enrolments]

    def is_followed(key: str) -> bool:
        games = subject.games(key)
        met_by = (user for user, cells in found.items() if key in cells)
        return any(user not in followed or games & followed[user] for user in met_by)

    met = [key for key in subject.names if any(key in cells for cells in found.values())]
    columns = [
        Column(
            key,
            str(subject.names[key]),
            [each for each, cells in judged if cells.get(key, _UNMET).heat is Heat.NEED],
        )
        for key in filter(is_followed, met)
    ]
    columns.sort(key=lambda column: -len(column.needing))
    rows = [(each, [cells.get(column.key, _UNMET) for column in columns]) for each, cells in judged]
    return HeatMap(columns, rows, len(met) - len(columns))
