"""Plans for the five-card lows that every hand has: ace-to-five and deuce-to-seven."""

from enum import StrEnum
from functools import cached_property

from poker_rules import Category, Step
from poker_rules.cards import ACE, SUITS, card_of
from poker_rules.rankings.lowball import BY_TOP_CARD, Unpaired
from trainer.drills.dealing.planners.generic import StepOdds
from trainer.drills.dealing.planners.high import GROUPS
from trainer.drills.dealing.planners.lows import LowPlanner
from trainer.drills.dealing.plans import (
    ClashError,
    Order,
    Plan,
    Want,
    Wants,
    decided_at,
    first_seat_makes,
    of_ranks,
    run,
)

_TOP_CARDS: dict[StrEnum, int] = {low: top for top, low in BY_TOP_CARD.items()}
# Most lows are unpaired, so it is the top card that makes an easy showdown.
_STEPS: StepOdds = {
    Step.CATEGORY: (18, 26, 20),
    Step.RANK: (68, 30, 2),
    Step.KICKER: (8, 30, 58),
    Step.TIE: (6, 14, 20),
}
# The share of compared hands that are both paired.
_BOTH_PAIRED = 0.2
# The share of hands, at each level, that are dressed to look like something else.
_DECOYS = (0.1, 0.3, 0.5)


class LowballPlanner(LowPlanner):
    """As it stands it plans ace-to-five."""

    def category_to_name(self) -> StrEnum:
        # A learner seldom needs to be told that four of a kind is a poor low.
        categories = self.game.categories_in(self.contest)
        weights = [3 if each in self.spoilers else 2 if each in _TOP_CARDS else 1 for each in categories]
        return self.rng.choices(categories, weights)[0]

    def to_name(self, category: StrEnum, level: int) -> Order:
        holds = first_seat_makes(self.contest, category)
        return lambda: Plan(self.seat(self.made(category), level), holds=holds)

    def to_pick(self, level: int) -> Order:
        if self.rng.random() < 0.15 * level:
            return self.to_name(self.rng.choice((Category.PAIR, Category.PAIR, Category.TWO_PAIR)), level)
        return self.to_name(self._likely_low(), level)

    def two_hands(self, step: Step | None) -> Plan:
        if step is Step.CATEGORY:
            # Further seats may come between these two: the point is that the lower cards lose.
            return Plan(self.seat(self.rough()), self.seat(self.spoilt()))
        if self._both_paired:
            first, rival = self._two_pairs(step)
        else:
            ranks = self.headed_by(_TOP_CARDS[self._likely_low()], 5)
            first, rival = of_ranks(ranks), of_ranks(self.differing(ranks, step))
        return Plan(self.seat(first), self.seat(rival), holds=decided_at(self.contest, step))

    def step_odds(self) -> StepOdds:
        return _STEPS

    # Five cards

    @property
    def spoilers(self) -> tuple[StrEnum, ...]:
        """What low cards most often make instead of a good low."""
        return (Category.PAIR,)

    def made(self, category: StrEnum) -> Wants:
        if category in _TOP_CARDS:
            return of_ranks(self.headed_by(_TOP_CARDS[category], 5))
        groups = GROUPS[Category(category)]
        sizes = [*groups, *[1] * (5 - sum(groups))]
        ranks = self.among_lowest(len(sizes), self.rng.choice((6, 7, 8, 13)))
        self.rng.shuffle(ranks)
        return [Want(rank) for rank, size in zip(ranks, sizes, strict=True) for _ in range(size)]

    def rough(self) -> Wants:
        """A poor low with nothing else wrong with it."""
        return of_ranks(self.headed_by(self.rng.randint(9, 13), 5))

    def spoilt(self) -> Wants:
        """Low cards that lose to any rough hand."""
        return self.made(self.rng.choice(self.spoilers))

    def decoy(self, five: Wants) -> Wants:
        """The same low, looking as if its suits might spoil it."""
        if len(set(five)) < 5:
            return five
        return of_ranks([want.rank for want in five], self.rng.choice(SUITS))

    # A whole seat

    def seat(self, five: Wants, level: int = 2) -> Wants:
        """All of a seat's cards, of which these five play."""
        rng = self.rng
        cards = [card_of(want.rank, SUITS[0]) for want in five]
        wants = self.decoy(five) if rng.random() < _DECOYS[level - 1] else five
        while len(cards) < self.game.hole[0]:
            held, value = [card.rank for card in cards], self.ranking.value(cards)
            ranks = rng.sample(self.game.ranks, len(self.game.ranks))
            # A card that pairs another is the hardest to see past, and any other would mend a paired hand.
            if len(set(held)) < 5 or rng.random() < 0.25 * level:
                ranks.sort(key=lambda rank: rank not in held)
            spares = (card_of(rank, SUITS[0]) for rank in ranks if held.count(rank) < len(SUITS))
            if not (spare := next((c for c in spares if self.ranking.value([*cards, c]) == value), None)):
                raise ClashError
            cards.append(spare)
        return wants + of_ranks(card.rank for card in cards[5:])

    def _likely_low(self) -> Unpaired:
        """Mostly the few just short of the best, as at a real showdown."""
        lows = [each for each in reversed(self.ranking.categories) if isinstance(each, Unpaired)]
        return self.rng.choices(lows, (2, 4, 5, 4, 3, 2, 1, 1, 1)[: len(lows)])[0]

    @cached_property
    def _both_paired(self) -> bool:
        return self.rng.random() < _BOTH_PAIRED

    def _two_pairs(self, step: Step | None) -> tuple[Wants, Wants]:
        pair, other = self.rng.sample(self.lowest_first[:6], 2)
        kickers = self.among_lowest(3, 12)
        others = self.among_lowest(3, 12) if step is Step.RANK else self.differing(kickers, step)
        rival = other if step is Step.RANK else pair
        if pair in kickers or rival in others:
            raise ClashError
        return of_ranks([pair, pair, *kickers]), of_ranks([rival, rival, *others])


class DeuceToSevenPlanner(LowballPlanner):
    @property
    def spoilers(self) -> tuple[StrEnum, ...]:
        return Category.PAIR, Category.STRAIGHT, Category.FLUSH, Unpaired.ACE

    def made(self, category: StrEnum) -> Wants:
        rng, suit = self.rng, self.rng.choice(SUITS)
        match category:
            case Unpaired.ACE if rng.random() < 0.6:
                return run(5)
            case Unpaired.ACE:
                return of_ranks([ACE, *self.among_lowest(4, 7)])
            case Category.STRAIGHT | Category.STRAIGHT_FLUSH:
                return run(rng.randint(6, 9), suit if category is Category.STRAIGHT_FLUSH else "")
            case Category.FLUSH:
                return of_ranks(self.among_lowest(5, rng.randint(6, 8)), suit)
            case Category.ROYAL_FLUSH:
                return run(ACE, suit)
        return super().made(category)

    def two_hands(self, step: Step | None) -> Plan:
        if step is Step.CATEGORY and self.rng.random() < 0.15:
            # A-5-4-3-2 wins often enough that throwing it out is no good guess either.
            beaten = self.rng.choice((Category.PAIR, Category.STRAIGHT))
            return Plan(run(5), self.made(beaten))
        if step is Step.RANK and self.rng.random() < 0.2:
            return Plan(self.rough(), run(5), holds=decided_at(self.contest, step))
        return super().two_hands(step)

    def decoy(self, five: Wants) -> Wants:
        """The same low, one card short of a flush."""
        if len(set(five)) < 5 or five[0].suit:
            return five
        suit, other = self.rng.sample(SUITS, 2)
        odd, *rest = self.rng.sample([want.rank for want in five], 5)
        return [Want(odd, other), *of_ranks(rest, suit)]
