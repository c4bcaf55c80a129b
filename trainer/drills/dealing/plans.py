"""Plans: the few cards that make a deal teach something. `layout` finds them and fills in the rest."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from poker_rules import Category, Game, Step, category_of, ranks_of
from poker_rules.cards import ACE, KING, RANKS, SUITS
from poker_rules.casino import casino_of
from poker_rules.low import QUALIFIER
from trainer.drills.question import Question


class Want(NamedTuple):
    """A card to find. Rank 0 or an empty suit means any; the ace is always 14."""

    rank: int = 0
    suit: str = ""


WILD = Want(-1)
Wants = list[Want]


class Plan(NamedTuple):
    # What the seat of interest and its rival should each have to choose from. A question of one
    # seat uses only the first. With `board` given, these are their hole cards instead.
    first: Wants
    rival: Wants = []
    board: Wants | None = None
    # What must be true of the finished deal.
    holds: Callable[[Question], bool] = lambda _: True
    # Whether the plan is about lows, so that other seats may have any high hand.
    about_low: bool = False
    # How many cards the first seat holds, where the game leaves a choice.
    cards: int = 0
    awkward_stake: bool = False
    # Against a dealer, whether `first` may be the dealer's hand as well as the player's.
    turns: bool = True


Order = Callable[[], Plan]

LOW_RANKS = (ACE, *range(2, QUALIFIER + 1))
_GROUPS = {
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


def of_ranks(ranks: Iterable[int], suit: str = "") -> Wants:
    return [Want(rank, suit) for rank in ranks]


def run(top: int, suit: str = "") -> Wants:
    """Five ranks down from `top`, turning the corner at the ace if they reach it."""
    return of_ranks([(rank - 2) % 13 + 2 for rank in range(top, top - 5, -1)], suit)


def made(rng: Random, category: Category) -> Wants:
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
    sizes = _GROUPS[category]
    return [Want(rank) for rank, size in zip(rng.sample(RANKS, 2), sizes, strict=False) for _ in range(size)]


def with_kickers(rng: Random, category: Category) -> Wants:
    """All five cards of a category. Kickers lean high, so that the cards dealt around them do not play."""
    wants = made(rng, category)
    suit = wants[0].suit if category is Category.FLUSH else ""
    if suit:
        wants = []
    free = [rank for rank in RANKS if Want(rank) not in wants]
    missing = 5 - len(wants)
    return wants + of_ranks(sorted(rng.sample(free, missing + 2 if missing else 0))[:1:-1], suit)


def one_of(rng: Random, *categories: Category) -> Wants:
    return made(rng, rng.choice(categories))


def spoiled(rng: Random, wants: Wants) -> Wants:
    """The same cards but one."""
    naturals = [place for place, want in enumerate(wants) if want != WILD]
    gone = rng.choice(naturals) if naturals else -1
    return [want for place, want in enumerate(wants) if place != gone]


def four_flush(rng: Random, wants: Wants) -> Wants:
    """The same ranks, with up to four in one suit as a decoy."""
    if any(want.suit for want in wants):
        return wants
    suit, dressed = rng.choice(SUITS), list(wants)
    for want in list(dict.fromkeys(want for want in wants if want != WILD))[:4]:
        dressed[dressed.index(want)] = Want(want.rank, suit)
    suited = sum(bool(want.suit) for want in dressed)
    return dressed + [Want(0, suit)] * min(4 - suited, 5 - len(dressed))


def contest(rng: Random, game: Game, step: Step, category: Category | None = None) -> Plan:
    """Two high hands that are decided at that step."""
    if category is None:
        category = rng.choices(list(_CONTESTED), list(_CONTESTED.values()))[0]

    def holds(question: Question) -> bool:
        decision = question.result.high_decision
        return decision is None or decision.step is step

    if step is Step.CATEGORY:
        better = rng.choice([*game.categories[1:], *game.categories[1:7] * 2])
        worse = game.categories[max(0, better.order - rng.randint(1, 2))]
        return Plan(made(rng, better), made(rng, worse), holds=holds)
    if category is Category.FLUSH and game.board:
        return _flushes_on_a_board(rng, game, step)._replace(holds=holds)
    first = with_kickers(rng, category)
    rival = list(first)
    if step is Step.RANK:
        first, rival = made(rng, category), made(rng, category)
    elif step is Step.KICKER:
        place = rng.randint(min(category.size, 4) if category is not Category.FLUSH else 1, 4)
        others = [rank for rank in RANKS if all(rank != want.rank for want in first)]
        near = sorted(others, key=lambda rank: abs(rank - first[place].rank))[:4]
        rival[place] = first[place]._replace(rank=rng.choice(near))
    if first and (suit := first[0].suit):
        # Equal ranks need two suits.
        suit = rng.choice(SUITS.replace(suit, ""))
        rival = [want._replace(suit=suit) for want in rival]
    return Plan(first, rival, holds=holds)


def _flushes_on_a_board(rng: Random, game: Game, step: Step) -> Plan:
    """Two flushes of one suit. They share a card only if it lies on the board."""
    on_board = 5 if step is Step.TIE else rng.choice((3, 3, 4) if game.two_and_three else (3, 4, 4, 5))
    held = 2 if game.two_and_three else max(5 - on_board, 1)
    suited = of_ranks(sorted(rng.sample(RANKS, on_board + 2 * held), reverse=True), rng.choice(SUITS))
    if step is Step.TIE:
        return Plan(suited[5:6], suited[6 : 6 + rng.randrange(2)], suited[:5])
    top, *others = suited
    rng.shuffle(others)
    cards = [top, *others] if step is Step.RANK else [*others, top]
    return Plan(cards[:held], cards[held : 2 * held], cards[2 * held :])


def a_low(rng: Random) -> Wants:
    return of_ranks(rng.sample(LOW_RANKS[: rng.choice((6, 7, 7, 8, 8, 8))], 5))


def low_contest(rng: Random, step: Step | None) -> Plan:
    """Two lows that are decided at that step; with no step, one low alone."""
    first = a_low(rng)

    def holds(question: Question) -> bool:
        decision = question.result.low_decision
        return bool(question.result.low) and (decision.step if decision else None) is step

    if step is None:
        return Plan(first, spoiled(rng, first), holds=holds, about_low=True)
    changed = 0 if step is Step.TIE else rng.randint(1, 2)
    others = [Want(rank) for rank in LOW_RANKS if Want(rank) not in first]
    return Plan(first, first[changed:] + rng.sample(others, changed), holds=holds, about_low=True)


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
    wants = made(rng, rng.choice(game.categories[1:8]))
    if len(wants) < 4 or (len(wants) == 4 and rng.random() < 0.5):
        return wants + of_ranks([ACE, KING])
    if len(wants) == 4:
        return wants + [Want(rng.choice(RANKS))] * 2
    above = Want(min(max(want.rank for want in wants) + 1, ACE)) if wants[0].rank else Want()
    return [*wants, rng.choice([rng.choice(wants), above, Want()])]


def weighted(rng: Random, orders: Sequence[tuple[float, Order]]) -> Order:
    return rng.choices([order for _, order in orders], [weight for weight, _ in orders])[0]
