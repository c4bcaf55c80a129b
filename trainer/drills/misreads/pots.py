"""Misreads of all-ins, side pots and the button."""

from collections.abc import Sequence
from random import Random

from poker_rules import Contest, Game, Pot, Shares, Step, share_pot
from poker_rules.awards import Holdings, Pots
from poker_rules.betting import Amounts, Betting
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.showdowns import Seats, Winners
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.plans import Plan
from trainer.drills.dealing.stakes import Wish
from trainer.drills.misreads.base import Misread
from trainer.drills.misreads.money import Divider
from trainer.drills.question import Question
from trainer.drills.reader import EVERY_RANKING, PotReader, Reader, Task


class BettingMisread(PotReader, Misread):
    """Its bait is in the bets as much as in the cards."""

    rankings = EVERY_RANKING
    breadth = 0

    def wish(self, trap: bool) -> Wish:
        """The bets of a bait, or of a look-alike."""
        return Wish()

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan([])

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return self.bait(rng, game, contest)


class OneLowForAllPots(BettingMisread):
    slug = "one-low-for-all-pots"
    name = Text("One low for every pot")
    slip = Text("It looks as if you split a pot in which nobody has a low.")
    truth = Text("Each pot has a low only if one of its own seats does", "reason")
    lesson = Text(
        "Look for a low afresh in every pot, among that pot's seats alone. "
        "Where none of them has one, high takes the whole pot."
    )
    tasks = frozenset({Task.AWARD_POTS})

    def fits(self, game: Game, contest: Contest) -> bool:
        return bool(contest.ranking.qualifier)

    def judge_pot(self, pot: Pot, holdings: Holdings) -> Winners:
        table = super().judge_pot(pot._replace(seats=tuple(holdings)), holdings)
        return {name: seats or table[name] for name, seats in super().judge_pot(pot, holdings).items()}

    def wish(self, trap: bool) -> Wish:
        return Wish(short_stack_wins=trap, lows_are_short=trap)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return planner_for(rng, game, contest).two_hands(None)


class ShortStackWinsAll(BettingMisread):
    slug = "short-stack-wins-all"
    name = Text("The short stack wins it all")
    slip = Text("It looks as if you gave a side pot to a seat that has no chips in it.")
    truth = Text("A seat wins from each other only as much as it put in", "reason")
    lesson = Text(
        "A seat that is all-in for less plays only for the pots it has paid into. "
        "Judge each side pot among its own seats, as if the shorter stacks had folded."
    )
    tasks = frozenset({Task.AWARD_POTS})

    def judge_pot(self, pot: Pot, holdings: Holdings) -> Winners:
        return super().judge_pot(pot._replace(seats=tuple(holdings)), holdings)

    def wish(self, trap: bool) -> Wish:
        return Wish(short_stack_wins=trap, lows_are_short=False)


class FoldedChipsLeftOut(BettingMisread):
    slug = "folded-chips-left-out"
    name = Text("Leaving out folded chips")
    slip = Text("It looks as if you left out the chips of a seat that folded.")
    truth = Text("Chips stay in the pots when their seat folds", "reason")
    lesson = Text(
        "Each pot takes its layer from every seat, the folded ones too. "
        "Folding loses the right to win, and the chips with it."
    )
    tasks = frozenset({Task.BUILD_POTS})

    def build_pots(self, staying: Amounts, live: Seats) -> tuple[Pot, ...]:
        return super().build_pots(tuple([chips * (seat in live) for seat, chips in enumerate(staying)]), live)

    def wish(self, trap: bool) -> Wish:
        return Wish(folded=trap)


class UncalledBetAsAPot(PotReader):
    """Makes one more side pot of it, which only its owner can win."""

    def return_uncalled(self, betting: Betting) -> Amounts:
        return (0,) * len(betting.put_in)


class UncalledBetKept(BettingMisread):
    slug = "uncalled-bet-kept"
    name = Text("Keeping the uncalled bet")
    slip = Text("It looks as if you left an uncalled bet in the pot.")
    truth = Text("What nobody matched was never in play", "reason")
    lesson = Text(
        "Before you build any pot, compare the two largest bets. "
        "Whatever the larger has above the other goes straight back to its seat."
    )
    tasks = frozenset({Task.BUILD_POTS})

    def readers(self) -> Sequence[Reader]:
        return self, UncalledBetAsAPot()

    def pots(self, betting: Betting) -> Pots:
        returned, (*lower, last) = super().pots(betting)
        given = tuple(map(sum, zip(last.given, returned, strict=True)))
        return Pots((0,) * len(returned), (*lower, last._replace(given=given)))

    def wish(self, trap: bool) -> Wish:
        return Wish(uncalled=trap)


class ButtonIgnored(Divider, BettingMisread):
    slug = "button-ignored"
    name = Text("Ignoring the button")
    slip = Text("It looks as if you gave the odd chip to the lowest-numbered seat.")
    truth = Text("It goes to the first tied seat left of the button", "reason")
    lesson = Text(
        "Find the button before you place an odd chip. "
        "Go clockwise from it, and give one each to the tied seats as you come to them."
    )
    tasks = frozenset({Task.DIVIDE})

    def fits(self, game: Game, contest: Contest) -> bool:
        return game.has_button

    def why(self, question: Question) -> Words:
        counted = Text(
            "Seat {seat} has the button and the first tied seat to its left gets the chip", "reason"
        )
        return Phrase(counted, seat=question.button + 1)

    def divide(self, pot: int, winners: Winners, button: int) -> Shares:
        return share_pot(pot, winners)

    def wish(self, trap: bool) -> Wish:
        return Wish(button_parts_a_tie=trap)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return planner_for(rng, game, contest).two_hands(Step.TIE)._replace(awkward_stake=True)
