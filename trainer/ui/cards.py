"""Cards as markup. It is the same for both decks: each card points into the sprite that its page carries."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Protocol

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_lazy, pgettext_lazy
from django.utils.translation import gettext as _

from poker_rules import Contest, Hand
from poker_rules.phrases import Phrase
from trainer.ui.chip_faces import CHIP_SHAPES
from trainer.ui.faces import CODES, FACES, JOKER, SHAPES, VIEW_BOX
from trainer.ui.language import say

RANK_NAMES = {
    "2": pgettext_lazy("a card's rank", "Two"),
    "3": pgettext_lazy("a card's rank", "Three"),
    "4": pgettext_lazy("a card's rank", "Four"),
    "5": pgettext_lazy("a card's rank", "Five"),
    "6": pgettext_lazy("a card's rank", "Six"),
    "7": pgettext_lazy("a card's rank", "Seven"),
    "8": pgettext_lazy("a card's rank", "Eight"),
    "9": pgettext_lazy("a card's rank", "Nine"),
    "T": pgettext_lazy("a card's rank", "Ten"),
    "J": pgettext_lazy("a card's rank", "Jack"),
    "Q": pgettext_lazy("a card's rank", "Queen"),
    "K": pgettext_lazy("a card's rank", "King"),
    "A": pgettext_lazy("a card's rank", "Ace"),
}
SUIT_NAMES = {
    "c": pgettext_lazy("Ace of", "clubs"),
    "d": pgettext_lazy("Ace of", "diamonds"),
    "h": pgettext_lazy("Ace of", "hearts"),
    "s": pgettext_lazy("Ace of", "spades"),
}
SPOKEN_STATES = {
    "": "%(card)s",
    "dim": "%(card)s",
    "plays": gettext_lazy("%(card)s, plays"),
    "changed": gettext_lazy("%(card)s, changed"),
    "faulty": gettext_lazy("%(card)s, not allowed"),
}


class Card(Protocol):
    @property
    def code(self) -> str: ...


def spoken_name(code: str) -> str:
    if code == JOKER:
        return _("Joker")
    return _("%(rank)s of %(suit)s") % {"rank": RANK_NAMES[code[0]], "suit": SUIT_NAMES[code[1]]}


@cache
def _markup(code: str, state: str, language: str) -> SafeString:
    """`language` is the active one, and is here for the cache's key."""
    return _svg(code, state, str(SPOKEN_STATES[state]) % {"card": spoken_name(code)})


def _svg(code: str, classes: str, spoken: str) -> SafeString:
    return format_html(
        '<svg class="{}" data-card="{code}" role="img" aria-label="{}" viewBox="{}">'
        '<use href="#card-{code}"/></svg>',
        f"card {classes}".strip(),  # English: class names.
        spoken,
        VIEW_BOX,
        code=code,
    )


def card(shown: Card, state: str = "") -> SafeString:
    """One card; `state` is "plays" (lifted), "dim", or "changed" or "faulty" (both ringed)."""
    return _markup(shown.code, state or "", get_language())


def side_by_side(hand: Iterable[Card], each_state: Iterable[str]) -> SafeString:
    language = get_language()
    return SafeString(
        "".join([_markup(each.code, state, language) for each, state in zip(hand, each_state, strict=True)])
    )


def states(hand: Iterable[Card], plays: Iterable[Card] | None) -> list[str]:
    """Each card's state. One joker among `plays` lifts only one of two in the hand."""
    if not plays:
        return ["" for _ in hand]
    left, found = [each.code for each in plays], []
    for each in hand:
        if lifted := each.code in left:
            left.remove(each.code)
        found.append("plays" if lifted else "dim")
    return found


def cards(hand: Iterable[Card], plays: Iterable[Card] | None = None, size: str = "") -> SafeString:
    """A row of cards. With `plays`, those are lifted and the rest dimmed. `size` is xs, sm, md or lg."""
    held = list(hand)
    row = side_by_side(held, states(held, plays))
    return format_html('<span class="{}">{}</span>', f"hand cards-{size}" if size else "hand", row)


def marked(row: Iterable[Card], hands: Sequence[Hand]) -> SafeString:
    """The cards of a seat or a board in a split game, each marked with the contests that it plays in.

    The first contest's mark is above the card and the second's below. Cards in none of `hands` are dimmed.
    """
    language, playing = get_language(), [(contest_class(hand), hand.contest, hand.plays) for hand in hands]
    drawn = []
    for each in row:
        plays_in = frozenset([(mark, contest) for mark, contest, plays in playing if each in plays])
        drawn.append(
            _marked(each.code, plays_in, language) if plays_in else _markup(each.code, "dim", language)
        )
    return SafeString("".join(drawn))


@cache
def _marked(code: str, plays_in: frozenset[tuple[str, Contest]], language: str) -> SafeString:
    marks, contests = zip(*sorted(plays_in), strict=True)
    spoken = Phrase("{card}, plays for {contests}", card=spoken_name(code), contests=contests)
    return _svg(code, " ".join(["marked", *marks]), say(spoken))


def contest_class(hand: Hand) -> str:
    return f"contest-{hand.game.contests.index(hand.contest) + 1}"


def apart(hand: Hand, size: str = "xs") -> SafeString:
    """One contest's hand by itself: the seat's cards, then its board, with those that play lifted."""
    plays = hand.plays
    rows = [cards(row, plays, size) for row in (hand.hole, hand.board) if row]
    return format_html('<span class="apart {}">{}</span>', contest_class(hand), SafeString("".join(rows)))


@cache
def sprite(deck: str = "large") -> SafeString:
    """The drawings that cards and chips point into. Inline, so that a new hand never waits for an image."""
    faces = "".join(f'<g id="card-{code}">{FACES[deck](code)}</g>' for code in CODES)
    drawings = SHAPES + faces + CHIP_SHAPES
    return SafeString(f'<svg class="card-sprite" aria-hidden="true"><defs>{drawings}</defs></svg>')


@cache
def sample(deck: str) -> SafeString:
    """A few cards of a deck that need not be the page's own, for choosing between decks."""
    row = "".join(
        f'<svg class="card" data-card="{code}" viewBox="{VIEW_BOX}">{FACES[deck](code)}</svg>'
        for code in ("As", "Kh", "Td", "7c")
    ).replace("half-", "sample-half-")
    return SafeString(f'<span class="hand" aria-hidden="true">{row}</span>')
