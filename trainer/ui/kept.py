"""Markup that comes up again and again is rendered once for each language, and kept."""

from collections.abc import Hashable, Mapping
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language

# No form takes this character, so no stored text holds it.
_EDGE = "\0"


def kept(template: str, fresh: Mapping[str, object], **fixed: Hashable) -> SafeString:
    """The template sees these names alone. The `fresh` ones differ each time, so it may only print them."""
    pieces = list(_pieces(template, get_language(), tuple(fresh), **fixed))
    pieces[1::2] = [conditional_escape(fresh[name]) for name in pieces[1::2]]  # type: ignore[arg-type]
    return SafeString("".join(pieces))


@lru_cache(maxsize=1024)
def _pieces(template: str, language: str, fresh: tuple[str, ...], **fixed: Hashable) -> list[str]:
    """Markup and fresh names by turns. The active `language` is only a part of the key."""
    gaps = {name: _EDGE + name + _EDGE for name in fresh}
    return render_to_string(template, fixed | gaps).split(_EDGE)
