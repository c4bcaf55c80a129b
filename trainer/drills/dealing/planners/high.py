"""Plans for the usual high hand."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from poker_rules import Category, Contest, Game, Step, category_of, ranks_of
from poker_rules.cards import ACE, KING, QUEEN, RANKS, SUITS
from poker_rules.casino import casino_of
from poker_rules.categories import CATEGORIES
from trainer.drills.dealing.planners.generic import Planner
from trainer.drills.dealing.plans import (
    WILD,
    Order,
    Plan,
    Want,
    Wants,
    decided_at,
    first_seat_makes,
    of_ranks,
    run,
)

GROUPS = {
    Category.HIGH_CARD: (),
    Category.PAIR: (2,),
    Category.TWO_PAIR: (2, 2),
    Category.THREE_OF_A_KIND: (3,),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4,),
}
# How often each category is the one that two hands share.
_CONTESTED = {
    Category.HIGH_CARD: 2,
    Category.PAIR: 5,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.STRAIGHT: 2,
    Category.FLUSH: 4,
    Category.FULL_HOUSE: 2,
    Category.FOUR_OF_A_KIND: 1,
}


class HighPlanner(Planner):
    def to_name(self, category: StrEnum, level: int) -> Order:
        decoy = level > 1 and self.rng.random() < 0.2 * level

        def plan() -> Plan:
            wants = self.made(category)
            return Plan(
                four_flush(self.rng, wants) if decoy else wants,
                holds=first_seat_makes(self.contest, category),
            )

        return plan

    def to_pick(self, level: int) -> Order:
        # Kickers are the point of this drill, so the lower categories come up more often.
        rng, categories = self.rng, high_categories(self.game)
        category = rng.choice(categories + categories[:8])
        crowded = rng.random() < 0.3 * (level - 1)

        def plan() -> Plan:
            wants = self.made(category)
            # A sixth card like one of the five gives a longer flush, a second set or a paired straight.
            spare = [rng.choice(wants)] if crowded and len(wants) == 5 and rng.random() < 0.8 else []
            return Plan(wants + spare, holds=first_seat_makes(self.contest, category))

        return plan

    def two_hands(self, step: Step | None) -> Plan:
        return two_highs(self.rng, self.game, self.contest, step)

    def made(self, category: StrEnum) -> Wants:
        return made(self.rng, Category(category))

    def near_qualifier(self) -> Wants:
        return near_qualifier(self.rng, self.game)


def high_categories(game: Game) -> tuple[Category, ...]:
    """Those that the game can deal, lowest first."""
    return CATEGORIES if game.wilds.cards else CATEGORIES[:-1]


def made(rng: Random, category: Category, ranks: Sequence[int] = RANKS) -> Wants:
    """The cards that make a category, without kickers."""
    suit = rng.choice(SUITS)
    match category:
        case Category.STRAIGHT:
            return run(rng.randint(5, ACE))
        case Category.FLUSH:
            return [Want(0, suit)] * 5
        case Category.STRAIGHT_FLUSH:
            return run(rng.randint(5, KING), suit)
        case Category.ROYAL_FLUSH:
            return run(ACE, suit)
        case Category.FIVE_OF_A_KIND:
            return [Want(rng.choice([ACE, ACE, *RANKS]))] * 4 + [WILD]
    sizes = GROUPS[category]
    return [Want(rank) for rank, size in zip(rng.sample(ranks, 2), sizes, strict=False) for _ in range(size)]


def with_kickers(rng: Random, category: Category, ranks: Sequence[int] = RANKS) -> Wants:
    """All five cards of a category. Kickers lean high, so that the cards dealt around them do not play."""
    wants = made(rng, category, ranks)
    suit = wants[0].suit if category is Category.FLUSH else ""
    if suit:
        wants = []
    free = [rank for rank in ranks if Want(rank) not in wants]
    missing = 5 - len(wants)
    return wants + of_ranks(sorted(rng.sample(free, missing + 2 if missing else 0))[:1:-1], suit)


def one_of(rng: Random, *categories: Category) -> Wants:
    return made(rng, rng.choice(categories))


def four_flush(rng: Random, wants: Wants) -> Wants:
    """The same ranks, with up to four in one suit as a decoy."""
    if any(want.suit for want in wants):
        return wants
    suit, dressed = rng.choice(SUITS), list(wants)
    for want in list(dict.fromkeys(want for want in wants if want != WILD))[:4]:
        dressed[dressed.index(want)] = Want(want.rank, suit)
    suited = sum(bool(want.suit) for want in dressed)
    return dressed + [Want(0, suit)] * min(4 - suited, 5 - len(dressed))


def two_highs(
    rng: Random, game: Game, contest: Contest, step: Step | None, category: Category | None = None
) -> Plan:
    """Two high hands that are decided at that step."""
    if category is None:
        category = rng.choices(list(_CONTESTED), list(_CONTESTED.values()))[0]
    holds, categories = decided_at(contest, step), high_categories(game)
    if step is Step.CATEGORY:
        better = rng.choice([*categories[1:], *categories[1:7] * 2])
        worse = categories[max(0, better.order - rng.randint(1, 2))]
        return Plan(made(rng, better), made(rng, worse), holds=holds)
    if category is Category.FLUSH and game.board:
        return _flushes_on_a_board(rng, game, contest, step)._replace(holds=holds)
    first = with_kickers(rng, category, game.ranks)
    rival = list(first)
    if step is Step.RANK:
        first, rival = made(rng, category, game.ranks), made(rng, category, game.ranks)
    elif step is Step.KICKER:
        place = rng.randint(min(category.size, 4) if category is not Category.FLUSH else 1, 4)
        others = [rank for rank in game.ranks if all(rank != want.rank for want in first)]
        near = sorted(others, key=lambda rank: abs(rank - first[place].rank))[:4]
        rival[place] = first[place]._replace(rank=rng.choice(near))
    if first and (suit := first[0].suit):
        # Equal ranks need two suits.
        suit = rng.choice(SUITS.replace(suit, ""))
        rival = [want._replace(suit=suit) for want in rival]
    return Plan(first, rival, holds=holds)


def _flushes_on_a_board(rng: Random, game: Game, contest: Contest, step: Step | None) -> Plan:
    """Two flushes of one suit. They share a card only if it lies on the board."""
    on_board = 5 if step is Step.TIE else rng.choice((3, 3, 4) if contest.rule.exact else (3, 4, 4, 5))
    held = contest.rule.hole or max(5 - on_board, 1)
    suited = of_ranks(sorted(rng.sample(game.ranks, on_board + 2 * held), reverse=True), rng.choice(SUITS))
    if step is Step.TIE:
        return Plan(suited[5:6], suited[6 : 6 + rng.randrange(2)], suited[:5])
    top, *others = suited
    rng.shuffle(others)
    cards = [top, *others] if step is Step.RANK else [*others, top]
    return Plan(cards[:held], cards[held : 2 * held], cards[2 * held :])


def near_qualifier(rng: Random, game: Game) -> Wants:
    """A dealer's hand that just qualifies, or just fails to."""
    least = casino_of(game).qualifier
    top, second = ranks_of(least)[:2]
    shift = rng.choice((-2, -1, 0, 0))
    if category_of(least) is Category.HIGH_CARD:
        return of_ranks([top, second + shift])
    return of_ranks([top + shift] * 2) if top + shift in RANKS else []


def two_combinations(rng: Random, game: Game) -> Wants:
    """A combination with one more card that is likely to make a second."""
    wants = made(rng, rng.choice(high_categories(game)[1:8]))
    if len(wants) < 4 or (len(wants) == 4 and rng.random() < 0.5):
        return wants + of_ranks([ACE, KING])
    if len(wants) == 4:
        return wants + [Want(rng.choice(RANKS))] * 2
    above = Want(min(max(want.rank for want in wants) + 1, ACE)) if wants[0].rank else Want()
    return [*wants, rng.choice([rng.choice(wants), above, Want()])]


def insurable(rng: Random, game: Game, level: int) -> Wants:
    """Mostly three of a kind or better. Above the first level it often has a second combination."""
    wants = made(rng, rng.choice(CATEGORIES[3:9] + CATEGORIES[3:7]))
    if rng.random() >= 0.25 * (level - 1):
        return wants
    return wants + (of_ranks([ACE, KING]) if len(wants) < 5 else [Want(rng.choice(wants).rank)])


def after_a_bought_game(rng: Random, *, qualifies: bool) -> Wants:
    """A dealer's hand. The four cards that were kept lay under an ace or a king at best, and not both."""
    kept = rng.sample(range(2, QUEEN + 1), 4)
    if qualifies and rng.random() < 0.15:
        return run(rng.randint(6, QUEEN))
    return of_ranks([*kept, rng.choice(kept if qualifies else [ACE, KING, *set(RANKS) - set(kept)])])


def big_win(rng: Random, game: Game, level: int) -> Plan:
    """A hand that beats a dealer who qualifies, at long odds."""
    player = insurable(rng, game, level) if rng.random() < 0.4 else one_of(rng, *CATEGORIES[6:10])
    return Plan(player, one_of(rng, Category.PAIR, Category.TWO_PAIR), either_seat=False)
