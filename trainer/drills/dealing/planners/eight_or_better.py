"""Plans for the low of the hi/lo games, which a seat may or may not have."""

from random import Random

from poker_rules import Step
from poker_rules.cards import ACE
from poker_rules.low import QUALIFIER
from trainer.drills.dealing.planners.generic import Planner, StepOdds
from trainer.drills.dealing.plans import Order, Plan, Want, Wants, decided_at, of_ranks, spoiled
from trainer.drills.question import Question

LOW_RANKS = (ACE, *range(2, QUALIFIER + 1))
_STEPS: StepOdds = {
    None: (35, 20, 6),
    Step.RANK: (40, 25, 10),
    Step.KICKER: (10, 30, 50),
    Step.TIE: (15, 25, 34),
}


class EightOrBetterPlanner(Planner):
    def to_pick(self, level: int) -> Order:
        rng = self.rng
        has_low = rng.random() < 0.75

        def holds(question: Question) -> bool:
            return bool(question.hands(self.contest)[0].value) is has_low

        def plan() -> Plan:
            wants = a_low(rng) if has_low else spoiled(rng, a_low(rng))
            # More low cards mean more to choose from, and more pairs to see through.
            spare = [Want(rng.choice(LOW_RANKS)) for _ in range(rng.randint(level // 3, level - 1))]
            return Plan(wants + spare, holds=holds)

        return plan

    def two_hands(self, step: Step | None) -> Plan:
        rng, first, holds = self.rng, a_low(self.rng), decided_at(self.contest, step)
        if step is None:
            return Plan(first, spoiled(rng, first), holds=holds)
        changed = 0 if step is Step.TIE else rng.randint(1, 2)
        others = [Want(rank) for rank in LOW_RANKS if Want(rank) not in first]
        return Plan(first, first[changed:] + rng.sample(others, changed), holds=holds)

    def step_odds(self) -> StepOdds:
        return _STEPS


def a_low(rng: Random) -> Wants:
    return of_ranks(rng.sample(LOW_RANKS[: rng.choice((6, 7, 7, 8, 8, 8))], 5))
