"""Plans: the few cards that make a deal teach something. `layout` finds them and fills in the rest."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from random import Random
from typing import NamedTuple

from poker_rules import Card, Contest, Step
from trainer.drills.question import Question

Condition = Callable[[Question], bool]


class ClashError(Exception):
    """The plan wants more of a card, or of the board, than there is."""


class Want(NamedTuple):
    """A card to find. Rank 0 or an empty suit means any; the ace is always 14."""

    rank: int = 0
    suit: str = ""


WILD = Want(-1)
Wants = list[Want]


class Plan(NamedTuple):
    """It is about one contest, and `board` is that contest's."""

    # What the seat of interest and its rival should each have to choose from. A question of one
    # seat uses only the first. With `board` given, these are their hole cards instead.
    first: Wants
    rival: Wants = []
    board: Wants | None = None
    # What must be true of the finished deal.
    holds: Condition = lambda _: True
    # How many cards the first seat holds, where the game leaves a choice.
    cards: int = 0
    awkward_stake: bool = False
    # Against a dealer, whether `first` may go to the dealer as well as to the player.
    either_seat: bool = True


# Gives a fresh plan for each try at one deal.
Order = Callable[[], Plan]


def of_ranks(ranks: Iterable[int], suit: str = "") -> Wants:
    return [Want(rank, suit) for rank in ranks]


def exactly(cards: Iterable[Card]) -> Wants:
    return [Want(card.rank, card.suit) for card in cards]


def run(top: int, suit: str = "") -> Wants:
    """Five ranks down from `top`, turning the corner at the ace if they reach it."""
    return of_ranks([(rank - 2) % 13 + 2 for rank in range(top, top - 5, -1)], suit)


def spoiled(rng: Random, wants: Wants) -> Wants:
    """The same cards but one."""
    naturals = [place for place, want in enumerate(wants) if want != WILD]
    gone = rng.choice(naturals) if naturals else -1
    return [want for place, want in enumerate(wants) if place != gone]


def decided_at(contest: Contest, step: Step | None) -> Condition:
    """That step decides the contest. With no step, one hand alone qualifies."""

    def holds(question: Question) -> bool:
        if not question.seats[1:]:
            return bool(question.winners[contest.name])
        decision = question.result.decision(contest)
        return decision.step is step if decision else step is None and bool(question.winners[contest.name])

    return holds


def first_seat_makes(contest: Contest, category: StrEnum) -> Condition:
    return lambda question: question.hands(contest)[0].category is category
