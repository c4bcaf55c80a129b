"""Planners know which cards teach a ranking. One without a planner of its own gets the generic one."""

from random import Random

from poker_rules import Contest, Game, Ranking
from poker_rules.rankings import (
    ACE_TO_FIVE,
    BADUGI,
    BADUGI_ACE_HIGH,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    SHORT_DECK,
    THREE_CARD,
)
from trainer.drills.dealing.planners.badugi import BadugiPlanner
from trainer.drills.dealing.planners.eight_or_better import EightOrBetterPlanner
from trainer.drills.dealing.planners.generic import Planner
from trainer.drills.dealing.planners.high import HighPlanner
from trainer.drills.dealing.planners.lowball import DeuceToSevenPlanner, LowballPlanner
from trainer.drills.dealing.planners.short_deck import ShortDeckPlanner
from trainer.drills.dealing.planners.three_card import ThreeCardPlanner

__all__ = ["Planner", "planner_for"]

_PLANNERS: dict[Ranking, type[Planner]] = {
    HIGH: HighPlanner,
    SHORT_DECK: ShortDeckPlanner,
    THREE_CARD: ThreeCardPlanner,
    EIGHT_OR_BETTER: EightOrBetterPlanner,
    ACE_TO_FIVE: LowballPlanner,
    DEUCE_TO_SEVEN: DeuceToSevenPlanner,
    BADUGI: BadugiPlanner,
    BADUGI_ACE_HIGH: BadugiPlanner,
}


def planner_for(rng: Random, game: Game, contest: Contest) -> Planner:
    return _PLANNERS.get(contest.ranking, Planner)(rng, game, contest)
