"""What makes a deal legal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from poker_rules.cards import JOKER, Card, Cards, format_cards
from poker_rules.errors import CardCountError, RepeatedCardError, UnknownCardError, any_of, times
from poker_rules.game import Game


def check_deal(
    game: Game, hands: Sequence[Cards], board: Cards = (), *, boards: Sequence[Cards] = ()
) -> None:
    if not hands:
        raise CardCountError("A deal needs at least one hand.")
    boards = boards or [board]
    check_boards(game, boards)
    for number, hand in enumerate(hands, 1):
        check_hand(game, hand, f"hand {number}")
    check_deck(game, chain(*boards, *hands))


def split_boards(game: Game, cards: Cards) -> tuple[Cards, ...]:
    """The boards whose cards were written in one row, the top one first. They are not checked."""
    size = game.board if game.boards > 1 else len(cards)
    return tuple(cards[start : start + size] for start in range(0, len(cards), size or 1))


def check_boards(game: Game, boards: Sequence[Cards]) -> None:
    dealt = sum(map(bool, boards))
    if game.boards and dealt != game.boards and max(dealt, game.boards) > 1:
        wanted = "one board" if game.boards == 1 else f"{game.boards} boards"
        raise CardCountError(f"{game} has {wanted}, but this deal has {dealt or 'none'}.")
    for board in boards or [()]:
        check_board(game, board)


def check_board(game: Game, board: Cards) -> None:
    if len(board) != game.board:
        if not game.board:
            raise CardCountError(f"{game} has no board, so {format_cards(board[:5])} cannot be on one.")
        raise CardCountError(f"{game} has a board of {game.board} cards, but this board has {len(board)}.")


def check_hand(game: Game, hand: Cards, name: str = "this hand") -> None:
    if len(hand) not in game.hole:
        wanted = any_of(game.hole)
        raise CardCountError(f"{game} deals {wanted} cards to a seat, but {name} has {len(hand)}.")


def check_deck(game: Game, cards: Iterable[Card]) -> None:
    """Check that the cards could all come from one deck of this game."""
    jokers, ranks = game.wilds.jokers, game.ranks
    for card, count in Counter(cards).items():
        if card is not JOKER:
            if card.rank not in ranks:
                raise UnknownCardError(f"{card} is not in the deck that {game} is dealt from.", card.code)
            if count > 1:
                raise RepeatedCardError(f"{card} appears {times(count)}.", card.code)
        elif not jokers:
            raise UnknownCardError(f"Jk is not in the deck: {game} has no joker.", card.code)
        elif count > jokers:
            raise RepeatedCardError(f"Jk appears {times(count)}, but the deck holds {jokers}.", card.code)
