"""Plans for three-card hands."""

from poker_rules.cards import JACK, KING, QUEEN
from trainer.drills.dealing.planners.generic import Planner
from trainer.drills.dealing.plans import Wants, of_ranks


class ThreeCardPlanner(Planner):
    def near_qualifier(self) -> Wants:
        """The top card alone decides, so a weak queen and a strong jack are the hands to tell apart."""
        top = self.rng.choice((JACK - 1, JACK, JACK, QUEEN, QUEEN, KING))
        others = range(2, 9) if top >= QUEEN else range(5, top)
        return of_ranks([top, *self.rng.sample(others, 2)])
