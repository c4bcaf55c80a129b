"""Helpers for the texts that Django code words itself."""

from typing import TYPE_CHECKING

from django.utils.formats import number_format
from django.utils.functional import Promise

__all__ = ["StrOrPromise", "number"]

# The type of a text that may be lazy. The package that names it is installed only for development.
if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise
else:
    StrOrPromise = str | Promise


def number(value: float, places: int | None = None) -> str:
    """As the reader's language writes it: in English, "1,250" or "0.7"."""
    return number_format(f"{value:.10g}" if places is None else f"{value:.{places}f}", force_grouping=True)
