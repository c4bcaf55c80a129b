"""Dealing to order: plan a few cards, fill in the rest at random, and keep the deal if it holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from poker_rules import GAMES, Cards, Game, Holding, PokerError
from trainer.drills.diagnosis import is_trap, misreads_of
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, Kind
from trainer.drills.layout import ClashError, Layout, with_wilds
from trainer.drills.misreads import MISREADS
from trainer.drills.plans import Order, Plan
from trainer.drills.question import LEVELS, Question

# The search always ends: after this many tries it gives up on an order.
TRIES = 1500
_TRIES_FOR_A_SEAT = 12
# The share of ordinary deals, at each level, that are some misread's trap.
_TRAPS = (0.0, 0.1, 0.2)
# The share of a focused drill where the tempting answer is right.
LOOKALIKES = 0.4


class DrillError(ValueError):
    """A drill that does not exist, or that cannot be dealt under the house rules."""


class Drill(NamedTuple):
    game: str
    kind: str
    level: int = 2
    # A misread's slug: every deal is its trap, or if `focused`, its trap or a look-alike.
    trap: str = ""
    focused: bool = False
    seats: int = 0

    def check(self) -> None:
        if self.game not in GAMES:
            raise DrillError(f'There is no game called "{self.game}".')
        game, kind = GAMES[self.game], KINDS.get(self.kind)
        if kind is None or not kind.offered(game):
            raise DrillError(f'{game} has no "{self.kind}" questions.')
        if self.level not in LEVELS:
            raise DrillError("The level is 1, 2 or 3.")
        if self.trap and self.trap not in MISREADS:
            raise DrillError(f'There is no misread called "{self.trap}".')
        if self.trap and MISREADS[self.trap] not in misreads_of(self.game, self.kind):
            raise DrillError(f'"{MISREADS[self.trap]}" cannot come up in "{kind}" questions of {game}.')
        if self.seats and self.seats not in kind.seat_range(game):
            raise DrillError(f'"{kind}" questions of {game} cannot have {self.seats} seats.')


def deal(drill: Drill, rng: Random, house: House) -> Question:
    drill.check()
    search = _Search(drill, rng, house)
    game = search.played
    if drill.trap:
        misread = MISREADS[drill.trap]
        trap = partial(is_trap, misread=misread)
        if drill.focused and rng.random() < LOOKALIKES:
            question = search.run(partial(misread.lookalike, rng, game), lambda asked: not trap(asked))
            if question:
                return question
        if question := search.run(partial(misread.bait, rng, game), trap):
            return question
        raise DrillError(f'Under the house rules in force, no hand tests "{misread}" in {game}.')
    misreads = misreads_of(drill.game, drill.kind)
    if misreads and rng.random() < _TRAPS[drill.level - 1]:
        misread = rng.choice(misreads)
        # A look-alike is as likely as its trap, so that neither answer becomes a good guess.
        plan = rng.choice((misread.bait, misread.lookalike))
        order: Order = partial(plan, rng, game)
    else:
        order = search.kind.order(rng, game, drill.level)
    if question := search.run(order) or search.run(lambda: Plan([])):
        return question
    raise DrillError(f"No {search.kind} question could be dealt in {game}.")


class _Search:
    def __init__(self, drill: Drill, rng: Random, house: House) -> None:
        self.drill, self.rng, self.house = drill, rng, house
        self.game: Game = GAMES[drill.game]
        self.kind: Kind = KINDS[drill.kind]
        self.played = self.kind.as_played(self.game)
        self.seats = drill.seats or self.kind.seat_count(rng, self.game, drill.level)

    def run(self, order: Order, wanted: Callable[[Question], bool] = lambda _: True) -> Question | None:
        for _ in range(TRIES):
            plan = with_wilds(self.rng, self.played, order())
            try:
                question = self._try(plan, wanted)
                if question:
                    self.kind.check(question)
                    return question
            except (ClashError, PokerError):
                continue
        return None

    def _try(self, plan: Plan, wanted: Callable[[Question], bool]) -> Question | None:
        rng, level = self.rng, self.drill.level
        layout = Layout(self.played, rng)
        sizes = self._sizes(plan)
        # Against a dealer the seats keep their places, so it is the plan that is turned round.
        turned = self.game.casino is not None and self.seats > 1 and rng.random() < 0.5
        holes, board = layout.deal(plan, sizes[::-1] if turned else sizes)
        stakes = self.kind.draw_stakes(rng, self.game, self.house.stakes, max(level, 2 * plan.awkward_stake))
        question = Question(
            self.game,
            self.kind.slug,
            holes[::-1] if turned else holes,
            board,
            *stakes,
            self.house.rules,
            level,
        )
        if not plan.holds(question) or (self.seats > 2 and not wanted(question)):
            return None
        seats = [*question.seats, *self._bystanders(question, layout, plan.about_low)]
        if not self.game.casino:
            rng.shuffle(seats)
        question = replace(question, seats=tuple(map(self._arrange, seats)), board=self._shuffled(board))
        return question if (self.seats < 3 or plan.holds(question)) and wanted(question) else None

    def _sizes(self, plan: Plan) -> list[int]:
        hole = self.played.hole
        if self.game.casino:
            return [plan.cards or hole[-1], hole[0]][: self.seats]
        size = plan.cards or self.rng.choice((hole[:1], hole, hole[-2:])[self.drill.level - 1])
        return [max(size, min(len(plan.first), hole[-1]))] * min(self.seats, 2)

    def _bystanders(self, question: Question, layout: Layout, about_low: bool) -> list[Cards]:
        """Further seats, which if they can leave the planned two to fight it out."""
        holes: list[Cards] = []
        if self.seats < 3:
            return holes
        rest = layout.rest()
        weaker, stronger = sorted(hand.strength for hand in question.hands)
        worst_low = max((hand.low for hand in question.hands if hand.low), default=(9,))
        while len(holes) < self.seats - 2:
            for attempt in range(_TRIES_FOR_A_SEAT):
                hole = tuple(self.rng.sample(rest, len(question.seats[0])))
                hand = Holding(self.game, hole, question.board, question.rules)
                limit = weaker if attempt < _TRIES_FOR_A_SEAT // 2 else stronger
                if (not hand.low or hand.low > worst_low) if about_low else hand.strength < limit:
                    break
            else:
                raise ClashError
            holes.append(hole)
            rest = [card for card in rest if card not in hole]
        return holes

    def _arrange(self, hole: Cards) -> Cards:
        """Beginners get their cards sorted."""
        if self.drill.level == 1:
            return tuple(sorted(hole, key=lambda card: -card.rank))
        return self._shuffled(hole)

    def _shuffled(self, cards: Cards) -> Cards:
        return tuple(self.rng.sample(cards, len(cards)))
