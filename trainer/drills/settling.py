"""What the question screen and the simulated dealer make of a settlement."""

from decimal import Decimal
from fractions import Fraction

from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.controls import LOSES, PUSHES, WINS, Spot
from trainer.drills.kinds import KINDS
from trainer.drills.kinds.settle_replies import clauses, parts
from trainer.drills.question import Question


def spots_of(question: Question) -> list[Spot]:
    """In the order of settling. There are none unless the bets are what is asked."""
    return [each for each in KINDS[question.kind].controls(question) if isinstance(each, Spot)]


def results_in(question: Question, reply: str) -> dict[Spot, str]:
    """For each bet, "loses", "pushes" or its win."""
    return dict(parts(question, reply)[1])


def where_it_differs(question: Question, reply: str, other: str) -> Words:
    """A reply in words, without the parts that the other one has too."""
    (qualifies, results), (other_qualifies, others) = parts(question, reply), parts(question, other)
    dealer = Text("the dealer qualifies") if qualifies else Text("the dealer does not qualify")
    bets = clauses(question, [each for each in results if each not in others])
    return Phrase("{clauses:capital}", clauses=bets if qualifies == other_qualifies else (dealer, *bets))


def nets_in(question: Question, reply: str) -> list[Fraction]:
    """What each bet gains or loses for its player."""
    return [
        Fraction({LOSES: -spot.stake, PUSHES: 0}.get(result, result))
        for spot, result in results_in(question, reply).items()
    ]


def fields_of(question: Question, reply: str) -> dict[str, str]:
    """The form that would give this reply."""
    qualifies, results = parts(question, reply)
    fields = {"qualifies": "yes" if qualifies else "no"}
    for spot, result in results:
        if result in (LOSES, PUSHES):
            fields[spot.name] = result
        else:
            win = Fraction(result)
            fields |= {spot.name: WINS, spot.amount: str(Decimal(win.numerator) / win.denominator)}
    return fields
