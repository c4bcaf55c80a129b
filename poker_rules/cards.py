"""Cards, and reading them from text."""

import re
from collections.abc import Iterable

from poker_rules.errors import UnknownCardError
from poker_rules.phrases import Phrase

RANK_LETTERS = "23456789TJQKA"
SUITS = "cdhs"
LOW_ACE, TEN, JACK, QUEEN, KING, ACE = 1, 10, 11, 12, 13, 14
RANKS = range(2, ACE + 1)

# A card's integer has fields that add up, so that one sum describes a hand of up to seven cards.
# From the lowest bit: a count of each rank in base 5, a count of all the cards, six bits for each
# suit, and three bits for each card of the deck, the joker last.
COUNT_SHIFT = 31
SUIT_SHIFT = 34
CARD_SHIFT = 58
JOKER_SHIFT = CARD_SHIFT + 3 * 52
# Four cards of a suit come to 28 and five to 35, so a flush sets the top bit of the suit's six.
_SUIT_WEIGHT = 7


class Card(int):
    """One card. There is a single object for each, so two jokers are the same object."""

    code: str
    rank: int
    suit: str
    rank_key: int
    low_bit: int

    def __repr__(self) -> str:
        return self.code

    def __format__(self, spec: str) -> str:
        return format(self.code, spec)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return parse_card, (self.code,)


def _card(code: str, rank: int, suit: str) -> Card:
    if rank:
        place = SUITS.index(suit)
        key = 5 ** (rank - 2) + (1 << COUNT_SHIFT)
        own_bit = 1 << CARD_SHIFT + 3 * (13 * place + rank - 2)
        card = Card(key + (_SUIT_WEIGHT << SUIT_SHIFT + 6 * place) + own_bit)
    else:
        key = 0
        card = Card(1 << JOKER_SHIFT)
    card.code, card.rank, card.suit, card.rank_key = code, rank, suit, key
    card.low_bit = 1 << LOW_ACE if rank == ACE else 1 << rank if 2 <= rank <= 8 else 0
    return card


DECK = tuple(_card(RANK_LETTERS[rank - 2] + suit, rank, suit) for rank in RANKS for suit in SUITS)
JOKER = _card("Jk", 0, "")

Cards = tuple[Card, ...]

# Russian packs have туз, король, дама and валет, so their "T" is the ace, as is their "A".
_CYRILLIC_RANKS = {"т": "a", "к": "k", "д": "q", "в": "j", "а": "a"}
# The second of the clubs is the Cyrillic letter.
_SUIT_SIGNS = {"c": "♣с♧☘🍀", "d": "♦♢◆◇◊🔶🔷🔸🔹", "h": "♥♡❤🎔", "s": "♠♤"}
_BETWEEN_CARDS = ",;:.|/\\+&_*`()[]{}'\"‘’“”„«»-‐‑‒–—−·•、。「」【】"
# Phones add a selector after a suit symbol, and web pages leave marks of spacing and direction.
_UNSEEN = "\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad"

_BY_CODE = {card.code.lower(): card for card in (*DECK, JOKER)}
_BY_CODE |= {ru + suit: _BY_CODE[rank + suit] for ru, rank in _CYRILLIC_RANKS.items() for suit in SUITS}
# Unicode has a picture of each card, and of a knight between the jack and the queen.
_BY_CODE |= {
    chr(0x1F0A1 + 16 * row + column): _BY_CODE[rank + suit]
    for row, suit in enumerate("shdc")
    for column, rank in enumerate("a23456789tj qk")
    if rank != " "
} | dict.fromkeys("🃏🂿🃟", JOKER)

_AS_FORMATTED = {card.code: card for card in (*DECK, JOKER)}

# Each character becomes one other, or none if it is unseen. `_typed` depends on that.
_SYMBOLS: dict[int, str | None] = {ord(sign): suit for suit, signs in _SUIT_SIGNS.items() for sign in signs}
_SYMBOLS |= dict.fromkeys(map(ord, _BETWEEN_CARDS), " ") | dict.fromkeys(map(ord, _UNSEEN))
# East Asian keyboards type ASCII at full width.
_SYMBOLS |= {code + 0xFEE0: _SYMBOLS.get(code, chr(code)) for code in range(0x21, 0x7F)}
_PIECES = re.compile(r"joker|[🂠-🃟]|(?:10|\S)(?: +(?=[cdhs]\b))?\S?", re.IGNORECASE)
_MOST_SHOWN = 20


def card_of(rank: int, suit: str) -> Card:
    """The card of that rank and suit. An ace may be given as 1 or 14."""
    return DECK[4 * ((rank - 2) % 13) + SUITS.index(suit)]


def split_cards(text: str) -> list[str]:
    """The pieces of `text` that should each be a card, whether or not they are, as they were typed."""
    return _typed(text, [piece.span() for piece in _PIECES.finditer(text.translate(_SYMBOLS))])


def parse_card(text: str) -> Card:
    code = _code(text.translate(_SYMBOLS))
    if code not in _BY_CODE:
        raise _unknown(text)
    return _BY_CODE[code]


def parse_cards(text: str) -> Cards:
    """Read "Ah Kd", "AhKd", "10h, A♥", "[Ah-Kd]", "Д♠" and the like, in any case."""
    try:
        # Most text is as `format_cards` wrote it, and needs no cleaning.
        return tuple([_AS_FORMATTED[code] for code in text.split()])
    except KeyError:
        pass
    plain = text.translate(_SYMBOLS)
    cards = []
    for piece in _PIECES.finditer(plain):
        card = _BY_CODE.get(_code(piece[0]))
        if card is None:
            raise _unknown(*_typed(text, [_at_fault(plain, piece)]))
        cards.append(card)
    return tuple(cards)


def as_cards(cards: str | Iterable[Card]) -> Cards:
    return parse_cards(cards) if isinstance(cards, str) else tuple(cards)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _code(text: str) -> str:
    return "".join(text.lower().split()).replace("10", "t").replace("joker", "jk")


def _typed(text: str, spans: list[tuple[int, int]]) -> list[str]:
    """What was typed at these spans of the translated text."""
    places = [at for at, character in enumerate(text) if character not in _UNSEEN] + [len(text)]
    return [text[places[start] : places[end]] for start, end in spans]


def _at_fault(text: str, piece: re.Match[str]) -> tuple[int, int]:
    """What to quote for a bad piece: all of "11h" or "king", but only the "Kx" of "AhKxQd"."""
    word = next(word for word in re.finditer(r"\S+", text) if word.end() > piece.start())
    run_together = len(word[0]) > 3 and any(_code(part) in _BY_CODE for part in _PIECES.findall(word[0]))
    return piece.span() if run_together or piece.end() > word.end() else word.span()


def _unknown(text: str) -> UnknownCardError:
    shown = text[:_MOST_SHOWN]
    message = Phrase('"{text}" is not a card. Write a rank, then a suit, as in Ah, Td or 2c.', text=shown)
    return UnknownCardError(message, text)
