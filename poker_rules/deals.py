"""What makes a deal legal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from poker_rules.cards import JOKER, Card, Cards, format_cards
from poker_rules.errors import CardCountError, RepeatedCardError, UnknownCardError, repeated
from poker_rules.game import Game
from poker_rules.phrases import Phrase, Plural, Text

_THIS_HAND = Text("this hand", "who has the cards")


def check_deal(
    game: Game, hands: Sequence[Cards | None], board: Cards = (), *, boards: Sequence[Cards] = ()
) -> None:
    """A folded hand is None."""
    if not hands:
        raise CardCountError(Phrase("A deal needs at least one hand."))
    boards = boards or [board]
    check_boards(game, boards)
    for number, hand in enumerate(hands, 1):
        if hand is not None and len(hand) not in game.hole:
            check_hand(game, hand, Phrase(Text("hand {number}", "who has the cards"), number=number))
    check_deck(game, chain(*boards, *filter(None, hands)))


def split_boards(game: Game, cards: Cards) -> tuple[Cards, ...]:
    """The boards whose cards were written in one row, the top one first. They are not checked."""
    size = game.board if game.boards > 1 else len(cards)
    return tuple(cards[start : start + size] for start in range(0, len(cards), size or 1))


def check_boards(game: Game, boards: Sequence[Cards]) -> None:
    dealt = sum(map(bool, boards))
    if game.boards and dealt != game.boards and max(dealt, game.boards) > 1:
        raise CardCountError(_wrong_boards(game, dealt))
    for board in boards or [()]:
        check_board(game, board)


def _wrong_boards(game: Game, dealt: int) -> Phrase:
    if not dealt:
        return Plural(
            "{game} has one board, but this deal has none.",
            "{game} has {count} boards, but this deal has none.",
            count=game.boards,
            game=game,
        )
    return Plural(
        "{game} has one board, but this deal has {dealt}.",
        "{game} has {count} boards, but this deal has {dealt}.",
        count=game.boards,
        game=game,
        dealt=dealt,
    )


def check_board(game: Game, board: Cards) -> None:
    if len(board) == game.board:
        return
    if not game.board:
        cards = format_cards(board[:5])
        raise CardCountError(
            Phrase("{game} has no board, so {cards} cannot be on one.", game=game, cards=cards)
        )
    raise CardCountError(
        Plural(
            "{game} has a board of {count} card, but this board has {dealt}.",
            "{game} has a board of {count} cards, but this board has {dealt}.",
            count=game.board,
            game=game,
            dealt=len(board),
        )
    )


def check_hand(game: Game, hand: Cards, name: Phrase | str = _THIS_HAND) -> None:
    if len(hand) not in game.hole:
        raise CardCountError(
            Plural(
                "{game} deals {sizes:or} card to a seat, but {who} has {held}.",
                "{game} deals {sizes:or} cards to a seat, but {who} has {held}.",
                count=game.hole[-1],
                game=game,
                sizes=game.hole,
                who=name,
                held=len(hand),
            )
        )


def check_deck(game: Game, cards: Iterable[Card]) -> None:
    """Check that the cards could all come from one deck of this game."""
    cards = tuple(cards)
    if len(game.cards.intersection(cards)) == len(cards):
        return
    jokers, ranks = game.wilds.jokers, game.ranks
    for card, count in Counter(cards).items():
        if card is not JOKER:
            if card.rank not in ranks:
                message = Phrase(
                    "{card} is not in the deck that {game} is dealt from.", card=card.code, game=game
                )
                raise UnknownCardError(message, card.code)
            if count > 1:
                raise repeated(card.code, count)
        elif not jokers:
            raise UnknownCardError(
                Phrase("Jk is not in the deck: {game} has no joker.", game=game), card.code
            )
        elif count > jokers:
            raise RepeatedCardError(_too_many_jokers(count, jokers), card.code)


def _too_many_jokers(count: int, jokers: int) -> Phrase:
    if count == 2:
        return Phrase("Jk appears twice, but the deck holds {jokers}.", jokers=jokers)
    return Plural(
        "Jk appears {count} time, but the deck holds {jokers}.",
        "Jk appears {count} times, but the deck holds {jokers}.",
        count=count,
        jokers=jokers,
    )
