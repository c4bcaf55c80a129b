"""Where the seats go round the felt. table.css places and sizes them by what is decided here."""

from typing import NamedTuple

from trainer.drills.narration.showdowns import DEALER
from trainer.drills.question import Question

# With this many cards in a row of seats, each hand overlaps a little, so that it stands apart from the next.
_CROWD = 8


class Seating(NamedTuple):
    # Each seat's row: "far", "flank" or "near". The deal goes clockwise, from the far left.
    sides: tuple[str, ...]
    # The most cards that a seat shows.
    hole: int

    @property
    def across(self) -> int:
        return max(map(self.sides.count, self.sides), default=1)

    @property
    def classes(self) -> str:
        tucked = " tucked" * (self.across * self.hole >= _CROWD)
        # English: class names.
        return f"rows-{len(set(self.sides))} across-{self.across} hole-{self.hole}{tucked}"


def seating(question: Question) -> Seating:
    hole = max(map(len, question.holes), default=0)
    return Seating(_sides(question, hole), hole)


def _sides(question: Question, hole: int) -> tuple[str, ...]:
    count = len(question.seats)
    if count < 2 or question.game.casino:
        # The players face the dealer.
        return tuple(["far" if seat == DEALER else "near" for seat in range(count)])
    # With no board in the way, long hands get three rows.
    if hole > 4 and not question.boards:
        if count > 4:
            return ("far", "far", "flank", *["near"] * (count - 4), "flank")
        if count == 3 and hole > 5:
            return ("far", "flank", "near")
    return ("far",) * (count - count // 2) + ("near",) * (count // 2)
