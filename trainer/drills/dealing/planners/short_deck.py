"""Plans for short deck: high hands, and the places where its order is not the usual one."""

from enum import StrEnum
from functools import cache
from itertools import combinations

from poker_rules import Category, Step
from poker_rules.cards import ACE, KING, SUITS, card_of
from poker_rules.rankings import SHORT_DECK
from trainer.drills.dealing.planners.generic import StepOdds
from trainer.drills.dealing.planners.high import HighPlanner, made, two_highs
from trainer.drills.dealing.plans import Order, Plan, Want, Wants, decided_at, of_ranks, run

# With so few ranks, hardly any seat is weaker than a pair.
_CONTESTED = {
    Category.PAIR: 2,
    Category.TWO_PAIR: 5,
    Category.THREE_OF_A_KIND: 3,
    Category.STRAIGHT: 3,
    Category.FULL_HOUSE: 3,
    Category.FLUSH: 3,
    Category.FOUR_OF_A_KIND: 1,
}
# The upsets below supply most of the showdowns between categories.
_STEPS: StepOdds = {
    Step.CATEGORY: (35, 12, 2),
    Step.RANK: (43, 28, 8),
    Step.KICKER: (12, 40, 64),
    Step.TIE: (10, 20, 26),
}
# The share of showdowns, at each level, that a player of the full deck might give to the wrong seat.
_UPSETS = (0.3, 0.35, 0.15)


def lowest_straight(suit: str = "") -> Wants:
    return of_ranks([9, 8, 7, 6, ACE], suit)


class ShortDeckPlanner(HighPlanner):
    def made(self, category: StrEnum) -> Wants:
        rng = self.rng
        if category is Category.HIGH_CARD:
            return of_ranks(rng.choice(_unconnected(self.game.most_cards)))
        if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
            suit = rng.choice(SUITS) if category is Category.STRAIGHT_FLUSH else ""
            top = rng.randint(10, KING if suit else ACE)
            return lowest_straight(suit) if rng.random() < 0.4 else run(top, suit)
        return made(rng, Category(category), self.game.ranks)

    def to_name(self, category: StrEnum, level: int) -> Order:
        if category is Category.STRAIGHT and self.rng.random() < 0.15 * level:
            # Which of the two it is called depends on the house.
            return self._straight_with_trips
        return super().to_name(category, level)

    def to_compare(self, level: int) -> Order:
        if self.rng.random() < _UPSETS[level - 1]:
            upsets = self.flush_and_full_house, self.ace_low, self.straight_and_trips
            return self.rng.choices(upsets, (3, 3, 2))[0]
        return super().to_compare(level)

    def two_hands(self, step: Step | None) -> Plan:
        holds = decided_at(self.contest, step)
        if step is Step.CATEGORY:
            categories = self.ranking.categories
            better = self.rng.randint(2, len(categories) - 2)
            return Plan(self.made(categories[better]), self.made(categories[better - 1]), holds=holds)
        category = self.rng.choices(list(_CONTESTED), list(_CONTESTED.values()))[0]
        if category is Category.STRAIGHT:
            first = self.made(Category.STRAIGHT)
            return Plan(first, first if step is Step.TIE else self.made(Category.STRAIGHT), holds=holds)
        return two_highs(self.rng, self.game, self.contest, step, category)

    def step_odds(self) -> StepOdds:
        return _STEPS

    def flush_and_full_house(self) -> Plan:
        """The first seat has the flush."""
        suit = self.rng.choice(SUITS)
        trips, pair, *others = self.rng.sample(self.game.ranks, 5)
        board = [*of_ranks([trips, pair, others[0]], suit), Want(trips)]
        return Plan(of_ranks(others[1:], suit), of_ranks([trips, pair]), board)

    def straight_and_trips(self) -> Plan:
        """The first seat has the straight."""
        straight = self.rng.sample(self.made(Category.STRAIGHT), 5)
        return Plan(straight[:2], [straight[2]] * 2, straight[2:])

    def ace_low(self) -> Plan:
        """The first seat has A-6-7-8-9, and its rival a pair in the hole or the next straight up."""
        ace, low = Want(ACE), self.rng.sample(of_ranks([6, 7, 8, 9]), 4)
        if self.rng.random() < 0.4:
            return Plan([ace], [Want(10)], low)
        return Plan([ace, low[0]], [Want(self.rng.randint(11, KING))] * 2, low[1:])

    def _straight_with_trips(self) -> Plan:
        straight = self.made(Category.STRAIGHT)
        return Plan(straight + [self.rng.choice(straight)] * 2)


@cache
def _unconnected(count: int) -> list[tuple[int, ...]]:
    """Every set of so many different ranks that holds no straight. Chance finds few in this deck."""

    def category(ranks: tuple[int, ...]) -> StrEnum:
        cards = [card_of(rank, SUITS[place % len(SUITS)]) for place, rank in enumerate(ranks)]
        return SHORT_DECK.category(SHORT_DECK.value(cards))

    return [
        each for each in combinations(SHORT_DECK.deck_ranks, count) if category(each) is Category.HIGH_CARD
    ]
