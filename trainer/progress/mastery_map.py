"""Every skill, as a grid of games by question kinds."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from poker_rules import GAMES, Game
from trainer.drills.coach.mastery import Mastery, Stage, mastery
from trainer.drills.coach.tallies import Topic
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import Standards
from trainer.drills.kinds import KINDS, Kind
from trainer.practice.addresses import drill_path, skill_name
from trainer.practice.record.totals import Totals
from trainer.progress.figures import percent, say_seconds
from trainer.ui.texts import StrOrPromise, number

STAGE_NAMES = {
    Stage.MASTERED: gettext_lazy("Mastered"),
    Stage.CLOSE: gettext_lazy("On course"),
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
        stage = STAGE_NAMES[self.standing.stage]
        if not self.standing.tries:
            return f"{stage}."
        return _("%(stage)s: %(percent)s%% right over the last %(tries)s.") % {
            "stage": stage,
            "percent": self.percent,
            "tries": self.standing.tries,
        }


class MasteryMap(NamedTuple):
    kinds: list[Kind]
    # None where the game has no such question.
    rows: list[tuple[Game, list[Skill | None]]]
    skills: list[Skill]
    standards: Standards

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
        for kind in self.kinds:
            games = [skill.game for skill in self.skills if skill.kind is kind]
            allowed = [kind.seconds(game, kind.seat_range(game)[0], self.standards) for game in games]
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


def mastery_map(totals: Totals, standards: Standards) -> MasteryMap:
    def skill(game: Game, kind: Kind) -> Skill | None:
        key = f"{game.slug}/{kind.slug}"
        standing = mastery(key, totals.get((Topic.SKILL, key)), standards)
        return Skill(game, kind, standing) if kind.offered(game) else None

    rows = [(game, [skill(game, kind) for kind in KINDS.values()]) for game in GAMES.values()]
    skills = [each for _game, row in rows for each in row if each]
    return MasteryMap(list(KINDS.values()), rows, skills, standards)


def _need(standing: Mastery) -> float:
    if standing.stage is Stage.SHAKY:
        return standing.accuracy
    return -standing.pace if standing.stage is Stage.SLOW else -standing.tries
