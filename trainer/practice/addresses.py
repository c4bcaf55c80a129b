"""A drill as an address, as a stored key and in words."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse

from poker_rules import GAMES
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS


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
                raise DrillError(f'"{name}" must be a small whole number.')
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
    name, _, level = key.partition("/")
    return int(level or 0) if name == "train" else None


def drill_title(drill: Drill) -> str:
    parts = [f"{GAMES[drill.game]}: {KINDS[drill.kind].name.lower()}", f"level {drill.level}"]
    if drill.seats:
        parts.append(f"{drill.seats} seats")
    return ", ".join(parts) + (f" ({MISREADS[drill.trap]})" if drill.trap else "")
