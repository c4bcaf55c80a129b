"""Catch the dealer: a round in which the learner checks a simulated dealer's pushes and settlements."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.accounts.models import User
from trainer.drills.coach.choosing import DEFAULT_GAMES
from trainer.drills.dealing.dealer import Drill
from trainer.drills.pushes import choose_trap, cost, deal_push, pushed_in
from trainer.practice.addresses import catch_key
from trainer.practice.models import Answer, Mode, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.lifecycle import start
from trainer.practice.screen.sources import MixedSource
from trainer.practice.screen.training import Unsaved, own_games

CATCH_HANDS = 10


def start_catch(user: User, level: int) -> Round:
    games = own_games(user)
    if not pushed_in(games):
        games = DEFAULT_GAMES
    return start(
        Round(user=user, mode=Mode.CATCH, drill=catch_key(level), games=" ".join(games), size=CATCH_HANDS)
    )


class CatchSource(MixedSource):
    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion:
        skill, misread = choose_trap(self.games, self.totals, self.rng)
        push = deal_push(Drill(*skill, self.level_for(*skill), misread.slug), self.rng, self.house)
        return PendingQuestion(push.question, pushed=push.reply, dealt_for=push.misread)


class Catches(NamedTuple):
    wrong_pushes: int
    put_right: int
    # Right pushes that the learner changed.
    spoilt: int
    cost: int


def catches(answers: Collection[Answer]) -> Catches:
    wrong = [answer for answer in answers if answer.pushed != answer.expected]
    return Catches(
        wrong_pushes=len(wrong),
        put_right=sum(answer.correct for answer in wrong),
        spoilt=sum(not answer.correct for answer in answers if answer not in wrong),
        cost=sum(cost(answer.question, answer.given) for answer in answers if not answer.correct),
    )
