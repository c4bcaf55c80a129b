"""One error for each kind of bad input. All are ValueErrors."""

from collections.abc import Iterable

from poker_rules.phrases import Phrase, Plural


class PokerError(ValueError):
    """Its `phrase` can be said in any language, and `str` gives the English."""

    def __init__(self, message: Phrase | str = "", *details: object) -> None:
        super().__init__(str(message), *details)
        self.phrase = message


class UnknownCardError(PokerError):
    """Text that is no card, or a card that the game's deck does not hold."""

    def __init__(self, message: Phrase | str, card: str) -> None:
        super().__init__(message)
        self.card = card


class RepeatedCardError(PokerError):
    def __init__(self, message: Phrase | str, card: str) -> None:
        super().__init__(message)
        self.card = card


class CardCountError(PokerError):
    pass


class UnknownGameError(PokerError):
    pass


class GameError(PokerError):
    """A definition of a game that the engine cannot judge."""


class BetError(PokerError):
    """A bet, stake or pot that the game does not allow."""


def repeated(card: str, count: int) -> RepeatedCardError:
    if count == 2:
        return RepeatedCardError(Phrase("{card} appears twice.", card=card), card)
    message = Plural("{card} appears {count} time.", "{card} appears {count} times.", count=count, card=card)
    return RepeatedCardError(message, card)


# English: for the library's users. A phrase takes the count as a fact.
def times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"


# English: for the library's users. A phrase has {numbers:or}.
def any_of(numbers: Iterable[int]) -> str:
    """As in "5, 6 or 7"."""
    *others, last = map(str, numbers)
    return f"{', '.join(others)} or {last}" if others else last
