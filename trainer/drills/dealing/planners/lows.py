"""What the planners of lowball and badugi share: ranks drawn from the bottom of the deck."""

from collections.abc import Sequence
from functools import cached_property

from poker_rules import Step
from poker_rules.cards import ACE, RANKS
from trainer.drills.dealing.planners.generic import Planner
from trainer.drills.dealing.plans import ClashError


class LowPlanner(Planner):
    """Its ranks are those of the cards, so the ace is 14 even where it plays low."""

    @cached_property
    def lowest_first(self) -> tuple[int, ...]:
        return tuple(RANKS) if self.ranking.ace == ACE else (ACE, *RANKS[:-1])

    def among_lowest(self, count: int, lowest: int) -> list[int]:
        """So many different ranks from among the lowest few, the top one first."""
        return self._top_down(self.rng.sample(self.lowest_first[:lowest], count))

    def headed_by(self, top: int, count: int) -> list[int]:
        """So many different ranks, from that one down."""
        return [top, *self.among_lowest(count - 1, self.lowest_first.index(top))]

    def differing(self, ranks: Sequence[int], step: Step | None) -> list[int]:
        """Other ranks from the top down, which first differ from these at that step, and not by much."""
        if step is Step.TIE:
            return list(ranks)
        order, count = self.lowest_first, len(ranks)
        changes = [
            (place, order[new])
            for place in (range(1, count) if step is Step.KICKER else [0])
            for new in range(count - place - 1, order.index(ranks[place - 1]) if place else len(order))
            if 0 < abs(new - order.index(ranks[place])) < 3
        ]
        if not changes:
            raise ClashError
        place, rank = self.rng.choice(changes)
        return [*ranks[:place], *self.headed_by(rank, count - place)]

    def _top_down(self, ranks: Sequence[int]) -> list[int]:
        return sorted(ranks, key=self.lowest_first.index, reverse=True)
