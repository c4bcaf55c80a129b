"""Cards, and reading them from text."""

import re
from collections.abc import Iterable

from poker_rules.errors import UnknownCardError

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
    code = _code(text.translate(_SYMBOLS))
    if code not in _BY_CODE:
        raise _unknown(text)
    return _BY_CODE[code]


def parse_cards(text: str) -> Cards:
    """Read "Ah Kd", "AhKd", "10h, A♥" and the like, in any case."""
    text = text.translate(_SYMBOLS)
    cards = []
    for piece in _PIECES.finditer(text):
        card = _BY_CODE.get(_code(piece[0]))
        if card is None:
            raise _unknown(_as_typed(text, piece))
        cards.append(card)
    return tuple(cards)


def as_cards(cards: str | Iterable[Card]) -> Cards:
    return parse_cards(cards) if isinstance(cards, str) else tuple(cards)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _code(text: str) -> str:
    return "".join(text.lower().split()).replace("10", "t").replace("joker", "jk")


def _as_typed(text: str, piece: re.Match[str]) -> str:
    """What to quote for a bad piece: all of "11h" or "king", but only the "Kx" of "AhKxQd"."""
    word = next(word for word in re.finditer(r"\S+", text) if word.end() > piece.start())
    run_together = len(word[0]) > 3 and any(_code(part) in _BY_CODE for part in _PIECES.findall(word[0]))
    return piece[0] if run_together or piece.end() > word.end() else word[0]


def _unknown(text: str) -> UnknownCardError:
    message = f'"{text[:_MOST_SHOWN]}" is not a card. Write a rank, then a suit, as in Ah, Td or 2c.'
    return UnknownCardError(message, text)
