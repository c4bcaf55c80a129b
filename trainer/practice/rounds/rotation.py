"""Rotation: a round whose game changes every few hands."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from django.utils.translation import gettext as _

from poker_rules import GAMES, Game
from trainer.accounts.models import User
from trainer.drills.rotation import HANDS_A_GAME, KIND, MIXES, deal_turn, own_order, turn_at
from trainer.practice.addresses import mix_of, rotation_key
from trainer.practice.models import Answer, Asked, Mode, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.challenges import several_games
from trainer.practice.rounds.lifecycle import start
from trainer.practice.screen.sources import MixedSource, Plaque
from trainer.practice.screen.training import Unsaved
from trainer.ui.language import say


def start_rotation(user: User, mix: str, level: int, rng: Random) -> Round:
    order = MIXES[mix].games or own_order(several_games(user), rng)
    key, size = rotation_key(mix, level), HANDS_A_GAME * len(order)
    return start(Round(user=user, mode=Mode.ROTATION, drill=key, games=" ".join(order), size=size))


class RotationSource(MixedSource):
    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion:
        turn = turn_at(self.games, self.round.answered)
        answers = self.round.answer_set.order_by("position")
        latest = answers.last() if turn.is_new else None
        last = latest.question if latest else None
        slipped = any(answer.carried_over for answer in answers.filter(correct=False))
        level = self.level_for(turn.game.slug, KIND)
        question = deal_turn(turn, last, level, slipped, self.rng, self.house)
        return PendingQuestion(
            question,
            game_before=turn.before.slug if turn.before else "",
            same_cards=last is not None and last.holes == question.holes,
        )

    def plaque(self, asked: Asked) -> Plaque:
        if asked.same_cards:
            return Plaque(_("New game, same cards"), is_new=True)
        if turn_at(self.games, asked.position).is_new:
            return Plaque(_("New game"), is_new=True)
        return Plaque(say(MIXES[mix_of(self.round.drill)].name), is_new=False)


def carried_over(answers: Iterable[Answer]) -> list[tuple[Game, Game, int]]:
    """Each game whose rules were used in the next, that next game, and how often. The commonest first."""
    pairs = Counter((answer.game_before, answer.game) for answer in answers if answer.carried_over)
    return [(GAMES[before], GAMES[game], times) for (before, game), times in pairs.most_common()]
