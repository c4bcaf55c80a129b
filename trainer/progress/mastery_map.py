"""A learner's skills, as a grid of games by question kinds."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from poker_rules import GAMES, Game
from poker_rules.families import by_family
from trainer.drills.coach.mastery import Mastery, Stage, mastery
from trainer.drills.coach.tallies import Topic
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS, Kind, count_chips, skills
from trainer.practice.addresses import drill_path, skill_name
from trainer.practice.record.totals import Totals
from trainer.progress.figures import percent, say_seconds
from trainer.ui.texts import StrOrPromise, number

# More would be too narrow for a thumb, so the pit's games then get a grid of their own.
_MOST_COLUMNS = 9
STAGE_NAMES = {
    Stage.MASTERED: gettext_lazy("Mastered, at the level shown"),
    Stage.CLOSE: gettext_lazy("Good so far"),
    Stage.SLOW: gettext_lazy("Right but slow"),
    Stage.SHAKY: gettext_lazy("Shaky"),
    Stage.STARTED: gettext_lazy("Just started"),
    Stage.NEW: gettext_lazy("Not tried"),
}


class Skill(NamedTuple):
    game: Game
    kind: Kind
    standing: Mastery

    @property
    def right(self) -> int:
        return round(self.standing.accuracy * self.standing.tries)

    @property
    def percent(self) -> int:
        return percent(self.right, self.standing.tries)

    @property
    def path(self) -> str:
        return drill_path(Drill(self.game.slug, self.kind.slug, self.standing.level))

    @property
    def name(self) -> str:
        return skill_name(self.game, self.kind)

    @property
    def in_words(self) -> str:
        stage = str(STAGE_NAMES[self.standing.stage])
        if self.standing.earned:
            stage = _("Mastered at level %(level)s") % {"level": self.standing.earned}
        if not self.standing.tries:
            return f"{stage}."
        return _("%(stage)s: %(percent)s%% right over the last %(tries)s.") % {
            "stage": stage,
            "percent": self.percent,
            "tries": self.standing.tries,
        }


class Grid(NamedTuple):
    # Those that any of its games has.
    kinds: list[Kind]
    # None where the game has no such question.
    rows: list[tuple[Game, list[Skill | None]]]


class MasteryMap(NamedTuple):
    own: list[Grid]
    # Games that the learner has practised but does not deal. They count towards nothing here.
    others: list[Grid]
    # "Count the chips", which is no game's skill.
    chips: Skill
    bar: MasteryBar

    @property
    def skills(self) -> list[Skill]:
        rows = [row for grid in self.own for _game, row in grid.rows]
        return [*(skill for row in rows for skill in row if skill), self.chips]

    @property
    def mastered(self) -> int:
        return sum(skill.standing.stage is Stage.MASTERED for skill in self.skills)

    @property
    def legend(self) -> list[tuple[Stage, StrOrPromise]]:
        return list(STAGE_NAMES.items())

    @property
    def times(self) -> list[tuple[Kind, str]]:
        """What each kind allows at its smallest table, as a range where the games differ."""
        found = []
        for kind in KINDS.values():
            if not (games := [skill.game for skill in self.skills if skill.kind is kind]):
                continue
            allowed = [kind.seconds(game, kind.seat_range(game)[0], self.bar) for game in games]
            least, most = number(min(allowed)), number(max(allowed))
            between = _("%(least)s to %(most)s s") % {"least": least, "most": most}
            found.append((kind, say_seconds(allowed[0]) if least == most else between))
        return found

    @property
    def neediest(self) -> Skill | None:
        """The least accurate skill, or else the slowest, or else the nearest to mastery."""
        for stage in (Stage.SHAKY, Stage.SLOW, Stage.CLOSE):
            if found := [skill for skill in self.skills if skill.standing.stage is stage]:
                return min(found, key=lambda skill: _need(skill.standing))
        return None


def practised_games(totals: Totals) -> set[str]:
    return {game.slug for game, kind in skills() if (Topic.SKILL, f"{game.slug}/{kind.slug}") in totals}


def mastery_map(totals: Totals, bar: MasteryBar, own_games: Collection[str]) -> MasteryMap:
    def skill(game: Game, kind: Kind) -> Skill:
        key = f"{game.slug}/{kind.slug}"
        return Skill(game, kind, mastery(key, totals.get((Topic.SKILL, key)), bar))

    def grids(slugs: Collection[str]) -> list[Grid]:
        families = by_family(game for game in GAMES.values() if game.slug in slugs)
        games = [game for members in families.values() for game in members]
        if len((whole := grid(games)).kinds) <= _MOST_COLUMNS:
            return [whole] if games else []
        return [
            grid([game for game in games if bool(game.casino) is in_the_pit]) for in_the_pit in (True, False)
        ]

    def grid(games: list[Game]) -> Grid:
        kinds = [kind for kind in KINDS.values() if any(map(kind.offered, games))]
        rows = [
            (game, [skill(game, kind) if kind.offered(game) else None for kind in kinds]) for game in games
        ]
        return Grid(kinds, rows)

    others = practised_games(totals).difference(own_games)
    return MasteryMap(grids(own_games), grids(others), skill(*count_chips.SKILL), bar)


def _need(standing: Mastery) -> float:
    if standing.stage is Stage.SHAKY:
        return standing.accuracy
    return -standing.pace if standing.stage is Stage.SLOW else -standing.tries
