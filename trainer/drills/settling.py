"""A reply to a question whose bets lie on spots. Its first part is the qualifier; then comes a part a bet."""

from decimal import Decimal
from fractions import Fraction

from trainer.drills.controls import LOSES, PUSHES, WINS, Spot
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question


def spots_of(question: Question) -> list[Spot]:
    """In the order of settling. There are none unless the bets are what is asked."""
    return [each for each in KINDS[question.kind].controls(question) if isinstance(each, Spot)]


def qualifies_in(reply: str) -> bool:
    return reply.startswith("yes")


def results_in(question: Question, reply: str) -> dict[Spot, str]:
    """For each bet, "loses", "pushes" or its win."""
    return dict(zip(spots_of(question), reply.split(", ")[1:], strict=True))


def nets_in(question: Question, reply: str) -> list[Fraction]:
    """What each bet gains or loses for its player."""
    return [
        Fraction({LOSES: -spot.stake, PUSHES: 0}.get(result, result))
        for spot, result in results_in(question, reply).items()
    ]


def fields_of(question: Question, reply: str) -> dict[str, str]:
    """The form that would give this reply."""
    fields = {"qualifies": reply.split(", ")[0]}
    for spot, result in results_in(question, reply).items():
        if result in (LOSES, PUSHES):
            fields[spot.name] = result
        else:
            win = Fraction(result)
            fields |= {spot.name: WINS, spot.amount: str(Decimal(win.numerator) / win.denominator)}
    return fields
