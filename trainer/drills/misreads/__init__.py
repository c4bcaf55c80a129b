"""The misreads. Every module here is loaded, and each misread declared in one joins MISREADS."""

from importlib import import_module
from pkgutil import iter_modules

from trainer.drills.misreads.base import MISREADS, Misread

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["MISREADS", "Misread"]
