"""Count, accuracy and median time of first tries, by game, kind and category."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from poker_rules import GAMES
from poker_rules.words.facts import Combination
from trainer.drills.categories import categories_by_key
from trainer.drills.coach.tallies import LONGEST_COUNTED_MS, Topic, Total, median_seconds
from trainer.drills.kinds import KINDS, count_chips, kinds_of
from trainer.practice.record.totals import Totals
from trainer.ui.language import say
from trainer.ui.texts import number

MOST_CONFUSIONS = 5


class Figures(NamedTuple):
    name: str
    answered: int
    right: int
    seconds: float | None

    @property
    def percent(self) -> int:
        return percent(self.right, self.answered)

    @property
    def hands(self) -> str:
        return number(self.answered)

    @property
    def time(self) -> str:
        ms = round(1000 * (self.seconds or 0))
        if ms >= LONGEST_COUNTED_MS:
            return _("%(seconds)s+ s") % {"seconds": LONGEST_COUNTED_MS // 1000}
        return say_seconds(in_seconds(ms), 1)


class Breakdown(NamedTuple):
    title: str
    column: str
    rows: list[Figures]


class Confusion(NamedTuple):
    held: str
    called: str
    times: int


def percent(right: int, answered: int) -> int:
    """Rounded down, so that 100 means no miss and a standard that looks met is met."""
    return 100 * right // answered if answered else 0


def in_seconds(ms: float) -> float:
    """To a tenth, with halves going up as they do in templates."""
    return (ms + 50) // 100 / 10


def say_seconds(seconds: float, places: int | None = None) -> str:
    return _("%(seconds)s s") % {"seconds": number(seconds, places)}


def overall(totals: Totals) -> Figures:
    return _together(_("All"), [total for (topic, _key), total in totals.items() if topic == Topic.SKILL])


def breakdowns(totals: Totals) -> list[Breakdown]:
    def rows(topic: Topic, groups: list[tuple[str, list[str]]]) -> list[Figures]:
        found = (
            _together(name, [totals[topic, key] for key in keys if (topic, key) in totals])
            for name, keys in groups
        )
        return [row for row in found if row.answered]

    games = [
        (say(game.name), [f"{slug}/{kind.slug}" for kind in kinds_of(game)]) for slug, game in GAMES.items()
    ]
    games.append((_("Any game"), [count_chips.KEY]))
    kinds = [(say(kind.name), [f"{game}/{slug}" for game in GAMES]) for slug, kind in KINDS.items()]
    categories = [(say(each.name), [key]) for key, each in categories_by_key().items()]
    return [
        Breakdown(_("By game"), _("Game"), rows(Topic.SKILL, games)),
        Breakdown(_("By kind of question"), _("Question"), rows(Topic.SKILL, kinds)),
        Breakdown(_("By category"), _("Best hand dealt"), rows(Topic.CATEGORY, categories)),
    ]


def confusions(totals: Totals) -> list[Confusion]:
    """The categories most often given a wrong name, and that name."""
    found = [
        Confusion(say(held.name), say(Combination(called), ""), times)
        for key, held in categories_by_key().items()
        for called, times in totals.get((Topic.CATEGORY, key), Total()).detail.get("called", {}).items()
    ]
    return sorted(found, key=lambda each: (-each.times, each))[:MOST_CONFUSIONS]


def _together(name: str, totals: Sequence[Total]) -> Figures:
    answered, right = sum(total.answered for total in totals), sum(total.right for total in totals)
    return Figures(name, answered, right, median_seconds(totals))
