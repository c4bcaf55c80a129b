"""Plans for badugi, which turn on the cards that are dropped."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cached_property

from poker_rules import Card, Cards, Step
from poker_rules.cards import SUITS, card_of
from poker_rules.rankings.badugi import Length
from trainer.drills.dealing.planners.generic import StepOdds
from trainer.drills.dealing.planners.lows import LowPlanner
from trainer.drills.dealing.plans import ClashError, Order, Plan, Wants, decided_at, exactly

_STEPS: StepOdds = {
    Step.CATEGORY: (30, 26, 20),
    Step.RANK: (56, 30, 6),
    Step.KICKER: (8, 30, 54),
    Step.TIE: (6, 14, 20),
}
# The share of dropped cards, at each level, that are lower than the top card that plays.
_TEMPTING = (0.35, 0.65, 0.9)


class BadugiPlanner(LowPlanner):
    def category_to_name(self) -> StrEnum:
        return self.rng.choices(list(Length), (1, 3, 3, 3))[0]

    def to_name(self, category: StrEnum, level: int) -> Order:
        return lambda: Plan(exactly(self.seat(self.ranks(_count(category)), level)))

    def to_pick(self, level: int) -> Order:
        return self.to_name(self.rng.choices(list(Length), (1, 7, 12, 5))[0], level)

    def two_hands(self, step: Step | None) -> Plan:
        count = self._count_compared
        if step is Step.CATEGORY:
            # The longer hand has the higher cards. Further seats may come between the two.
            count = max(count, 3)
            return self.against(self.among_lowest(count, 13), self.among_lowest(count - 1, 6))
        ranks = self.ranks(count)
        return self.against(ranks, self.differing(ranks, step))._replace(holds=decided_at(self.contest, step))

    def made(self, category: StrEnum) -> Wants:
        return exactly(self.seat(self.ranks(_count(category))))

    def step_odds(self) -> StepOdds:
        return _STEPS

    def ranks(self, count: int) -> list[int]:
        """Likely ones for a hand of so many cards. The shorter a hand that is shown down, the lower it is."""
        return self.among_lowest(count, self.rng.randint(count + 2, 2 * count + 5))

    def against(self, ranks: Sequence[int], rival: Sequence[int]) -> Plan:
        """Two seats that play these ranks."""
        first = self.seat(ranks)
        return Plan(exactly(first), exactly(self.seat(rival, taken=first)))

    def seat(self, ranks: Sequence[int], level: int = 2, taken: Collection[Card] = ()) -> Cards:
        """All of a seat's cards: first those of these ranks, which play, then those that are dropped."""
        cards = self._in_different_suits(ranks, taken)
        value, top = self.ranking.value(cards), max(map(self.ranking.rank_of, cards))
        while len(cards) < self.game.hole[0]:
            stub = [card for card in self.game.deck if card not in cards and card not in taken]
            self.rng.shuffle(stub)
            if self.rng.random() < _TEMPTING[level - 1]:
                stub.sort(key=lambda card: self.ranking.rank_of(card) >= top)
            dropped = next((card for card in stub if self.ranking.value((*cards, card)) == value), None)
            if dropped is None:
                raise ClashError
            cards += (dropped,)
        return cards

    def _in_different_suits(self, ranks: Sequence[int], taken: Collection[Card]) -> Cards:
        suits = self.rng.sample(SUITS, len(SUITS))
        for turn in range(len(suits)):
            cards = tuple([card_of(rank, suits[place - turn]) for place, rank in enumerate(ranks)])
            if not any(card in taken for card in cards):
                return cards
        raise ClashError

    @cached_property
    def _count_compared(self) -> int:
        """Chosen once for all of a deal's tries, or those that are harder to deal would seldom be dealt."""
        return self.rng.choices((2, 3, 4), (1, 6, 4))[0]


def _count(category: StrEnum) -> int:
    return list(Length).index(Length(category)) + 1
