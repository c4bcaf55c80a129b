"""The search for a deal: plan a few cards, fill in the rest at random, and keep the deal if it holds."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from poker_rules import Card, Cards, Game, Holding, PokerError
from poker_rules.low import QUALIFIER
from trainer.drills.house import House
from trainer.drills.kinds import Kind
from trainer.drills.dealing.layout import ClashError, Layout, with_wilds
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.question import Question

Wanted = Callable[[Question], bool]

_TRIES_FOR_A_SEAT = 16
_TRIES_FOR_A_STAKE = 8
# Worse than any low.
_NO_LOW = (QUALIFIER + 1,)


class Search:
    def __init__(self, game: Game, kind: Kind, level: int, seats: int, rng: Random, house: House) -> None:
        self.game, self.kind, self.level, self.rng, self.house = game, kind, level, rng, house
        self.played = kind.as_played(game)
        self.seats = seats or kind.seat_count(rng, game, level)

    def run(self, order: Order, tries: int, wanted: Wanted = lambda _: True) -> Question | None:
        for _ in range(tries):
            try:
                if question := self._try(with_wilds(self.rng, self.played, order()), wanted):
                    return question
            except ClashError:
                continue
        return None

    def _try(self, plan: Plan, wanted: Wanted) -> Question | None:
        layout = Layout(self.played, self.rng)
        # Against a dealer the seats keep their places, so it is the plan that is turned round.
        step = -1 if self.game.casino and self.seats > 1 and plan.turns and self.rng.random() < 0.5 else 1
        holes, board = layout.deal(plan, self._sizes(plan)[::step])
        question = Question(
            self.game, self.kind.slug, holes[::step], board, *self._stakes(plan), self.house.rules, self.level
        )
        if not plan.holds(question) or not wanted(question):
            return None
        seats = [*question.seats, *self._bystanders(question, layout, plan.about_low)]
        if not self.game.casino:
            self.rng.shuffle(seats)
        question = question.with_cards(tuple(map(self._arrange, seats)), self._shuffled(board))
        if self.seats > 2 and not plan.holds(question):
            return None
        question = self._fair(question, plan)
        return question if wanted(question) else None

    def _stakes(self, plan: Plan) -> tuple[int, int]:
        level = max(self.level, 2) if plan.awkward_stake else self.level
        return self.kind.draw_stakes(self.rng, self.game, self.house.stakes, level)

    def _fair(self, question: Question, plan: Plan) -> Question:
        """The question, with another stake if its own leaves an amount that has no one right answer."""
        for _ in range(_TRIES_FOR_A_STAKE):
            try:
                self.kind.check(question)
            except PokerError:
                question = replace(question, stake=self._stakes(plan)[0])
            else:
                return question
        raise ClashError

    def _sizes(self, plan: Plan) -> list[int]:
        hole = self.played.hole
        if self.game.casino:
            return [plan.cards or hole[-1], hole[0]][: self.seats]
        size = plan.cards or self.rng.choice((hole[:1], hole, hole[-2:])[self.level - 1])
        return [max(size, min(len(plan.first), hole[-1]))] * min(self.seats, 2)

    def _bystanders(self, question: Question, layout: Layout, about_low: bool) -> list[Cards]:
        """Further seats, which leave the planned two to fight it out."""
        holes: list[Cards] = []
        if self.seats < 3:
            return holes
        rest, size = layout.rest(), len(question.seats[0])
        self.rng.shuffle(rest)
        weaker, stronger = sorted(hand.strength for hand in question.hands)
        worst_low = max(hand.low or _NO_LOW for hand in question.hands)
        while len(holes) < self.seats - 2:
            for attempt in range(_TRIES_FOR_A_SEAT):
                hand = Holding(self.game, tuple(rest[:size]), question.board, question.rules)
                if about_low:
                    harmless = not hand.low or hand.low > worst_low
                else:
                    # Nobody can be weaker than a board that plays, so in the end a share will do.
                    harmless = hand.strength < (weaker if attempt < 4 else stronger + (attempt > 7))
                if harmless:
                    break
                self._weaken(rest, hand, about_low)
            else:
                raise ClashError
            holes.append(hand.hole)
            del rest[:size]
        return holes

    def _weaken(self, rest: list[Card], hand: Holding, for_low: bool) -> None:
        """Change two cards of the hand, which heads `rest`: one that helps it, and any one."""
        size, ranks = len(hand.hole), [card.rank for card in hand.cards]
        if for_low:
            helping = [card for card in hand.hole if card.low_bit]
        else:
            helping = [card for card in hand.hole if card in self.game.wilds.cards] or [
                card for card in hand.hole if ranks.count(card.rank) > 1
            ]
        for place in (hand.hole.index(self.rng.choice(helping or hand.hole)), self.rng.randrange(size)):
            other = self.rng.randrange(size, len(rest))
            rest[place], rest[other] = rest[other], rest[place]

    def _arrange(self, hole: Cards) -> Cards:
        """Beginners get their cards sorted."""
        if self.level == 1:
            return tuple(sorted(hole, key=lambda card: -card.rank))
        return self._shuffled(hole)

    def _shuffled(self, cards: Cards) -> Cards:
        return tuple(sorted(cards, key=lambda _: self.rng.random()))
