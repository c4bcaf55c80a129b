"""Plans for any ranking, made by varying examples of its hands."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property, partial
from random import Random

from poker_rules import Card, Cards, Contest, Game, Step
from poker_rules.cards import SUITS, card_of
from poker_rules.casino import casino_of
from trainer.drills.dealing.planners.examples import examples, frequencies
from trainer.drills.dealing.plans import ClashError, Order, Plan, Want, Wants, decided_at, first_seat_makes

# How often, at each level, a showdown turns on each step. With no step, one hand alone qualifies.
StepOdds = Mapping[Step | None, tuple[int, int, int]]

_STEPS: StepOdds = {
    Step.CATEGORY: (50, 24, 6),
    Step.RANK: (30, 26, 14),
    Step.KICKER: (10, 32, 54),
    Step.TIE: (10, 18, 26),
}
# Most lows are unpaired, so it is the top card that makes an easy one.
_LOW_STEPS: StepOdds = {
    Step.CATEGORY: (20, 16, 10),
    Step.RANK: (60, 34, 4),
    Step.KICKER: (12, 36, 64),
    Step.TIE: (8, 14, 22),
}
_TRIES_FOR_A_RIVAL = 30


class Planner:
    """Plans deals for one contest of a game. A subclass knows better what teaches its ranking."""

    def __init__(self, rng: Random, game: Game, contest: Contest) -> None:
        self.rng, self.game, self.contest, self.ranking = rng, game, contest, contest.ranking

    # What the kinds and misreads ask for

    def category_to_name(self) -> StrEnum:
        return self.rng.choice(self.game.categories_in(self.contest))

    def to_name(self, category: StrEnum, level: int) -> Order:
        """One hand of that category."""
        holds = first_seat_makes(self.contest, category)
        return lambda: Plan(self._wants(self._example(category), level), holds=holds)

    def to_pick(self, level: int) -> Order:
        """One hand whose cards are worth choosing among."""
        return self.to_name(self._likely_category(), level)

    def to_compare(self, level: int) -> Order:
        """Two hands, which are closer the higher the level."""
        odds = self.step_odds()
        step = self.rng.choices(list(odds), [each[level - 1] for each in odds.values()])[0]
        return partial(self.two_hands, step)

    def two_hands(self, step: Step | None) -> Plan:
        """Two hands that are decided at that step."""
        first = self._example(self._category_compared)
        return Plan(
            self._wants(first), self._wants(self._rival(first, step)), holds=decided_at(self.contest, step)
        )

    def made(self, category: StrEnum) -> Wants:
        return self._wants(self._example(category))

    def near_qualifier(self) -> Wants:
        """A dealer's hand that just qualifies, or just fails to."""
        least = casino_of(self.game).qualifier
        hands = [self._example(self.ranking.category(least)) for _ in range(8)]
        return self._wants(min(hands, key=lambda cards: abs(self.ranking.value(cards) - least)))

    def step_odds(self) -> StepOdds:
        return _LOW_STEPS if self.ranking.low else _STEPS

    # How it is done for any ranking

    @cached_property
    def _category_compared(self) -> StrEnum:
        """Chosen once for all of a deal's tries, or those that are harder to deal would seldom be dealt."""
        return self._likely_category()

    def _likely_category(self) -> StrEnum:
        """The square root brings the rarer categories forward without letting them crowd out the rest."""
        counts = frequencies(self.game, self.contest)
        return self.rng.choices(list(counts), [count**0.5 for count in counts.values()])[0]

    def _example(self, category: StrEnum) -> Cards:
        if not (known := examples(self.ranking, self.game.ranks).get(category)):
            raise ClashError
        return self._in_other_suits(self.rng.choice(known))

    def _in_other_suits(self, cards: Cards) -> Cards:
        suits = dict(zip(SUITS, self.rng.sample(SUITS, 4), strict=True))
        return tuple([card_of(card.rank, suits[card.suit]) for card in cards])

    def _rival(self, first: Cards, step: Step | None) -> Cards:
        """The same hand with a card or two changed, until that step decides between them."""
        rng, ranking, value = self.rng, self.ranking, self.ranking.value(first)
        # The same card can serve both seats only on a board, or where another suit would do as well.
        may_share = self.game.board or not ranking.suited_cards
        for _ in range(_TRIES_FOR_A_RIVAL):
            cards = list(first if may_share else self._in_other_suits(first))
            for place in rng.sample(range(len(cards)), 0 if step is Step.TIE else rng.randint(1, 2)):
                suit = cards[place].suit if rng.random() < 0.5 else rng.choice(SUITS)
                cards[place] = card_of(rng.choice(self.game.ranks), suit)
            if len(set(cards)) < len(cards) or not (may_share or set(cards).isdisjoint(first)):
                continue
            other = ranking.value(cards)
            if (ranking.decide(value, other).step if other else None) is step:
                return tuple(cards)
        raise ClashError

    def _wants(self, cards: Cards, level: int = 1) -> Wants:
        """Suits are left open wherever that is safe, so that two seats seldom want the same card."""
        if self.game.board:
            suited = self.ranking.suited(self.ranking.value(cards))
        else:
            cards, suited = self._with_spares(cards, level), bool(self.ranking.suited_cards)
        return [Want(card.rank, card.suit if suited else "") for card in cards]

    def _with_spares(self, cards: Cards, level: int) -> Cards:
        """A whole seat's cards, of which the spare ones do not improve the hand."""
        value = self.ranking.value(cards)
        while len(cards) < self.game.hole[0]:
            stub: list[Card] = [card for card in self.game.deck if card not in cards]
            self.rng.shuffle(stub)
            if self.rng.random() < 0.25 * (level - 1):
                # A card that pairs one of the hand is the hardest to see past.
                held = {card.rank for card in cards}
                stub.sort(key=lambda card: card.rank not in held)
            spare = next((card for card in stub if self.ranking.value((*cards, card)) == value), None)
            if spare is None:
                raise ClashError
            cards += (spare,)
        return cards
