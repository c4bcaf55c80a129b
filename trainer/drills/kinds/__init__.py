"""The question kinds. Each module here that defines `KIND` adds one."""

from importlib import import_module
from pkgutil import iter_modules

from poker_rules import GAMES, Game
from trainer.drills.kinds.base import Kind

__all__ = ["KINDS", "Kind", "kinds_of", "skills"]

_modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
_kinds: list[Kind] = [module.KIND for module in _modules if hasattr(module, "KIND")]

KINDS = {kind.slug: kind for kind in sorted(_kinds, key=lambda kind: kind.place)}


def kinds_of(game: Game) -> list[Kind]:
    return [kind for kind in KINDS.values() if kind.offered(game)]


_SKILLS = [(game, kind) for game in GAMES.values() for kind in kinds_of(game)]


def skills() -> list[tuple[Game, Kind]]:
    """Every drill there is. Each is a skill that can be mastered."""
    return list(_SKILLS)
