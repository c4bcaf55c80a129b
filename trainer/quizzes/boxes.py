"""The cells of a table against the dealer: each box's bets, a bought game and the maximum payout."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from poker_rules import Cards, Game, Rules, buy_game, casino, format_cards, whole_round
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.kinds import Kind
from trainer.drills.kinds.settle import MOST_BOXES, Settle
from trainer.drills.narration.showdowns import DEALER, PLAYER
from trainer.drills.question import Question
from trainer.drills.reader import Task
from trainer.quizzes.models import Item
from trainer.quizzes.reading import HANDS, Reading

NEW_CARD, MAXIMUM = "new card", "maximum"  # English: the names of columns
# Insurance may come to many antes, and a win to many more.
_LARGEST_AMOUNT = 1000 * LARGEST


class Box(NamedTuple):
    """Its columns, each under the name of the part of a seat that it fills."""

    number: int
    seat: int
    ante: str
    raised: str
    side: str
    insurance: str


def _box(number: int) -> Box:
    # English: the names of columns
    main = (f"ante {number}", f"raise {number}") if number > 1 else ("stake", "raise")
    # English: the names of columns
    return Box(number, number if number > 1 else PLAYER, *main, f"side bet {number}", f"insurance {number}")


BOXES = [_box(number) for number in range(1, MOST_BOXES + 1)]
# The first box's ante and raise are the item's own.
AMOUNTS = [column for box in BOXES for column in box[2:]][2:]
COLUMNS = [*AMOUNTS, NEW_CARD, MAXIMUM]


def columns_for(game: Game, kind: Kind, boxes: int) -> list[str]:
    """Those of COLUMNS that such a question takes, with so many boxes."""
    if not (game.casino and kind.stake_name == "ante"):
        return []
    taken = {MAXIMUM: game.casino.has_maximum}
    if isinstance(kind, Settle):
        taken[NEW_CARD] = game.casino.sells_game
        for box in BOXES[:boxes]:
            taken |= {box.ante: True, box.raised: bool(game.casino.raises[1:])}
            taken |= {box.side: bool(game.casino.side_bet), box.insurance: bool(game.casino.insures_from)}
    return [column for column in COLUMNS if taken.get(column)]


def cells_of_boxes(question: Question) -> dict[str, str]:
    """After a bought game, the dealer's hand is written as it was first dealt."""
    if not (question.game.casino and question.stake):
        return {}
    amounts = {MAXIMUM: question.rules.maximum_payout * question.game.casino.has_maximum}
    for box in BOXES[: len(question.boxes)]:
        seat = question.seats[box.seat]
        amounts |= {box.side: seat.side, box.insurance: seat.insurance}
        if box.seat:
            amounts |= {box.ante: seat.ante, box.raised: seat.raised * bool(question.game.casino.raises[1:])}
    cells = {column: str(amount) for column, amount in amounts.items() if amount}
    if question.discards:
        (*kept, new), (highest, *again) = question.holes[DEALER], question.discards
        cells |= {HANDS[DEALER]: format_cards([highest, *kept]), NEW_CARD: format_cards([*again, new])}
    return cells


def read_boxes(reading: Reading, item: Item, game: Game, kind: Kind, seats: int) -> None:
    """A further box that gives no ante or raise has the first box's."""
    count = max(seats - 1, 1)
    taken = columns_for(game, kind, count)
    for column in columns_for(game, kind, MOST_BOXES):
        if column in reading.cells and column not in taken:
            reading.blame(column, _("That box has no cards. Give it some, or clear this."))

    def amount(column: str, usual: int = 0, most: int = LARGEST) -> int:
        return reading.number(column, most, usual, least=min(usual, 1)) if column in taken else usual

    item.maximum = amount(MAXIMUM, most=_LARGEST_AMOUNT)
    chips = []
    for box in BOXES[: count if taken else 0]:
        bets = {"side": amount(box.side), "insurance": amount(box.insurance, most=_LARGEST_AMOUNT)}
        if box.seat:
            bets |= {"ante": amount(box.ante, item.stake), "raised": amount(box.raised, item.raised)}
            if box.raised in reading.cells:
                with reading.column(box.raised):
                    casino.stakes(game, bets["ante"], bets["raised"])
        chips.append({name: value for name, value in bets.items() if value})
    item.boxes = chips if any(chips) else []


def buy(reading: Reading, dealt: dict[str, Cards], rules: Rules) -> Cards:
    """Puts the new card in the dealer's hand, and gives the cards that are thrown out."""
    before, drawn = dealt[HANDS[DEALER]], dealt[NEW_CARD]
    with reading.column(NEW_CARD):
        dealt[HANDS[DEALER]] = after = buy_game(before, drawn, rules)
        return tuple(card for card in before + drawn if card not in after)
    return ()


def check_boxes(reading: Reading, question: Question, kind: Kind) -> None:
    """Lays at its own column what the kind's check would refuse."""
    if question.discards and question.boxes[1:]:
        reading.blame(NEW_CARD, _("A game can be bought only where one box plays."))
    for box, alone in zip(BOXES, question.duels, strict=False):
        if insurance := alone.seats[PLAYER].insurance:
            with reading.column(box.insurance):
                whole_round.check_insurance(alone.holdings[PLAYER], alone.stake, insurance)
    needed = {
        Task.PAY_INSURANCE: BOXES[0].insurance,
        Task.SETTLE_BOUGHT_GAME: NEW_CARD,
        Task.CAP_PAYOUT: MAXIMUM,
    }
    for task in kind.tasks - kind.tasks_in(question):
        reading.blame(needed[task], _("It is empty, and this question needs it."))
