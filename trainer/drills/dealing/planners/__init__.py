"""Planners know which cards teach a ranking. One without a planner of its own gets the generic one."""

from random import Random

from poker_rules import Contest, Game
from poker_rules.rankings import EIGHT_OR_BETTER, HIGH
from trainer.drills.dealing.planners.eight_or_better import EightOrBetterPlanner
from trainer.drills.dealing.planners.generic import Planner
from trainer.drills.dealing.planners.high import HighPlanner

__all__ = ["Planner", "planner_for"]

_PLANNERS = {HIGH: HighPlanner, EIGHT_OR_BETTER: EightOrBetterPlanner}


def planner_for(rng: Random, game: Game, contest: Contest) -> Planner:
    return _PLANNERS.get(contest.ranking, Planner)(rng, game, contest)
