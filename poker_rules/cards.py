"""Cards, and reading them from text."""

import re
from collections.abc import Iterable

from poker_rules.errors import UnknownCardError

RANK_LETTERS = "23456789TJQKA"
SUITS = "cdhs"
LOW_ACE, TEN, JACK, QUEEN, KING, ACE = 1, 10, 11, 12, 13, 14
RANKS = range(2, ACE + 1)

# A card's integer has three fields, so that one sum() describes a whole hand: a count of each
# rank in base 5, a four-bit count of each suit, and one bit for the card itself.
SUIT_SHIFT = 32
CARD_SHIFT = 48
RANK_FIELD = (1 << SUIT_SHIFT) - 1
JOKER_KEY = 5**13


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
        key = 5 ** (rank - 2)
        card = Card(key + (1 << SUIT_SHIFT + 4 * place) + (1 << CARD_SHIFT + 13 * place + rank - 2))
    else:
        key = JOKER_KEY
        card = Card(key)
    card.code, card.rank, card.suit, card.rank_key = code, rank, suit, key
    card.low_bit = 1 << LOW_ACE if rank == ACE else 1 << rank if 2 <= rank <= 8 else 0
    return card


DECK = tuple(_card(RANK_LETTERS[rank - 2] + suit, rank, suit) for rank in RANKS for suit in SUITS)
JOKER = _card("Jk", 0, "")

Cards = tuple[Card, ...]

_BY_CODE = {card.code.lower(): card for card in (*DECK, JOKER)}
# Phones add an invisible selector after a suit symbol.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤,;", "cdhscdhs  ", "\ufe0e\ufe0f")
_PIECES = re.compile(r"joker|(?:10|\S)(?: +(?=[cdhs]\b))?\S?", re.IGNORECASE)
_MOST_SHOWN = 20


def card_of(rank: int, suit: str) -> Card:
    """The card of that rank and suit. An ace may be given as 1 or 14."""
    return DECK[4 * ((rank - 2) % 13) + SUITS.index(suit)]


def split_cards(text: str) -> list[str]:
    """The pieces of `text` that should each be a card, whether or not they are."""
    return _PIECES.findall(text.translate(_SYMBOLS))


def parse_card(text: str) -> Card:
    code = text.translate(_SYMBOLS).lower().replace(" ", "").replace("10", "t").replace("joker", "jk")
    if code not in _BY_CODE:
        raise _unknown(text)
    return _BY_CODE[code]


def parse_cards(text: str) -> Cards:
    """Read "Ah Kd", "AhKd", "10h, A♥" and the like, in any case."""
    try:
        return tuple(map(parse_card, split_cards(text)))
    except UnknownCardError as error:
        # "11h" falls apart into "11" and "h"; the message should quote what was typed.
        words = text.translate(_SYMBOLS).split()
        word = next((word for word in words if word.startswith(error.card) and len(word) == 3), error.card)
        raise _unknown(word) from None


def as_cards(cards: str | Iterable[Card]) -> Cards:
    return parse_cards(cards) if isinstance(cards, str) else tuple(cards)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _unknown(text: str) -> UnknownCardError:
    message = f'"{text[:_MOST_SHOWN]}" is not a card. Write a rank, then a suit, as in Ah, Td or 2c.'
    return UnknownCardError(message, text)
