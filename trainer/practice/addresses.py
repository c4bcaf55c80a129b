"""A drill as an address, as a stored key and in words."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from poker_rules import GAMES, Game
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.kinds import KINDS, Kind
from trainer.drills.misreads import MISREADS
from trainer.drills.rotation import MIXES
from trainer.standards.shipped import SHIPPED
from trainer.ui.language import say

_SKILL_NAMES = {
    "category": gettext_lazy("%(game)s: name the hand"),
    "best-five": gettext_lazy("%(game)s: best five"),
    "winner": gettext_lazy("%(game)s: pick the winner"),
    "low": gettext_lazy("%(game)s: read the low"),
    "pot": gettext_lazy("%(game)s: divide the pot"),
    "side-pots": gettext_lazy("%(game)s: build the side pots"),
    "all-in": gettext_lazy("%(game)s: settle an all-in"),
    "bonus": gettext_lazy("%(game)s: pay the bonus"),
    "settle": gettext_lazy("%(game)s: settle the bets"),
    "insurance-limit": gettext_lazy("%(game)s: give the insurance limit"),
    "insurance": gettext_lazy("%(game)s: settle with insurance"),
    "bought-game": gettext_lazy("%(game)s: settle a bought game"),
    "maximum-payout": gettext_lazy("%(game)s: mind the maximum"),
}


@lru_cache(maxsize=1024)
def drill_path(drill: Drill) -> str:
    return reverse("practice:drill", args=[drill.game, drill.kind], query=drill_options(drill))


def drill_options(drill: Drill) -> dict[str, str]:
    """Those that are not the default."""
    options = {
        "level": drill.level if drill.level != Drill._field_defaults["level"] else 0,
        "seats": drill.seats,
        "trap": drill.trap,
        "focus": int(drill.focused),
    }
    return {name: str(value) for name, value in options.items() if value}


def read_drill(game: str, kind: str, options: Mapping[str, Any]) -> Drill:
    """The drill that an address names, or a DrillError."""
    numbers = {}
    for name in ("level", "seats"):
        if text := options.get(name):
            if not (text.isascii() and text.isdigit() and len(text) < 4):
                raise DrillError(_('"%(name)s" must be a small whole number.') % {"name": name})
            numbers[name] = int(text)
    trap = options.get("trap", "")
    drill = Drill(game, kind, trap=trap, focused=bool(trap) and options.get("focus") == "1", **numbers)
    drill.check()
    return drill


def drill_key(drill: Drill) -> str:
    """Rounds store this, so its form must stay readable."""
    return f"{drill.game}/{drill.kind}/{drill.level}/{drill.trap}/{int(drill.focused)}/{drill.seats}"


def keyed_drill(key: str) -> Drill:
    game, kind, level, trap, focused, seats = key.split("/")
    return Drill(game, kind, int(level), trap, focused == "1", int(seats))


def training_key(level: int) -> str:
    """What a round of the learner's own games stores in place of a drill. At level 0 the coach chooses."""
    return f"train/{level}" if level else "train"


def training_level(key: str) -> int | None:
    """None if the key is a drill's."""
    name, _slash, level = key.partition("/")
    return int(level or 0) if name == "train" else None


def rotation_key(mix: str, level: int) -> str:
    return f"rotation/{mix}/{level}"


def catch_key(level: int) -> str:
    return f"catch/{level}"


def mix_of(key: str) -> str:
    """Of a rotation's key."""
    return key.split("/")[1]


def level_of(key: str) -> int:
    """Of the key of a rotation or of "Catch the dealer". At level 0 the coach chooses."""
    return int(key.rpartition("/")[2])


def skill_name(game: Game, kind: Kind) -> str:
    """As in "Hold'em: name the hand"."""
    if not kind.offered(game):
        # A drill that belongs to no game.
        return say(kind)
    if kind.slug not in _SKILL_NAMES:
        return f"{say(game)}: {say(kind)}"
    return _SKILL_NAMES[kind.slug] % {"game": say(game)}


def drill_title(drill: Drill) -> str:
    facts = {
        "skill": skill_name(GAMES[drill.game], KINDS[drill.kind]),
        "level": drill.level,
        "seats": drill.seats,
    }
    if drill.seats:
        title = (
            ngettext(
                "%(skill)s, level %(level)s, %(seats)s seat",
                "%(skill)s, level %(level)s, %(seats)s seats",
                drill.seats,
            )
            % facts
        )
    else:
        title = _("%(skill)s, level %(level)s") % facts
    return f"{title} ({say(MISREADS[drill.trap])})" if drill.trap else title


def _at_level(title: str, level: int) -> str:
    return _("%(round)s, level %(level)s") % {"round": title, "level": level} if level else title


def keyed_title(key: str) -> str:
    """For any key above, "exam/" and a shipped standard, or "extra/" and a misread or a "game/kind"."""
    if (level := training_level(key)) is not None:
        return _("Your games, level %(level)s") % {"level": level} if level else _("Your games")
    name, *subject = key.split("/")
    if name == "rotation":
        return _at_level(_("Rotation: %(mix)s") % {"mix": say(MIXES[mix_of(key)].name)}, level_of(key))
    if name == "catch":
        return _at_level(_("Catch the dealer"), level_of(key))
    if name == "exam":
        return _("Exam: %(standard)s") % {"standard": SHIPPED[subject[0]].name}
    if name != "extra":
        return drill_title(keyed_drill(key))
    if len(subject) == 1:
        return _("Extra practice: %(subject)s") % {"subject": say(MISREADS[subject[0]])}
    return _("Extra practice: %(subject)s") % {"subject": skill_name(GAMES[subject[0]], KINDS[subject[1]])}
