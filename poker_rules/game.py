"""What a game is, and which games the engine can judge. `games` lists those that there are."""

# English throughout: only a programmer who defines a game sees these errors.

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from poker_rules.bets import Casino
from poker_rules.card_rules import ANY_CARDS, TWO_AND_THREE
from poker_rules.cards import DECK, JOKER, Card, Cards
from poker_rules.contests import Contest
from poker_rules.errors import GameError
from poker_rules.extras import WithExtras
from poker_rules.rankings import EIGHT_OR_BETTER, HIGH
from poker_rules.rankings.base import LARGEST_HAND
from poker_rules.wilds import NO_WILDS, Wilds

_SHORTHAND = ("two_and_three", "low")


class _Fields(NamedTuple):
    slug: str
    name: str
    summary: str
    # How many cards a seat may hold. Against a dealer, the dealer holds the fewest.
    hole: tuple[int, ...]
    # How many cards each board has.
    board: int = 0
    # A shorthand for the contests of the Omaha and hi/lo games. To ask about a game, walk `contests`.
    two_and_three: bool = False
    low: bool = False
    wilds: Wilds = NO_WILDS
    casino: Casino | None = None


class Game(WithExtras, _Fields):  # type: ignore[misc]
    """Defining one that the engine cannot judge raises a GameError."""

    _extras = ("contests", "deck", "button")
    # In the order in which they take an odd chip.
    contests: tuple[Contest, ...]
    # With the jokers that `wilds` adds.
    deck: Cards = DECK
    # None for the usual case: a button if there is a board.
    button: bool | None

    def __new__(
        cls,
        slug: str,
        name: str,
        summary: str,
        hole: tuple[int, ...],
        board: int = 0,
        two_and_three: bool = False,
        low: bool = False,
        wilds: Wilds = NO_WILDS,
        casino: Casino | None = None,
        *,
        contests: Iterable[Contest] = (),
        deck: Iterable[Card] = DECK,
        button: bool | None = None,
    ) -> Self:
        contests = tuple(contests)
        if contests and (two_and_three or low):
            raise GameError(f"{name} lists its contests, so it cannot also take two_and_three or low.")
        contests = contests or _usual_contests(two_and_three, low)
        two_and_three = any(contest.rule == TWO_AND_THREE for contest in contests)
        low = any(contest.ranking.low for contest in contests)
        game = tuple.__new__(cls, (slug, name, summary, hole, board, two_and_three, low, wilds, casino))
        deck = (*[card for card in deck if card is not JOKER], *[JOKER] * wilds.jokers)
        vars(game).update(contests=contests, deck=deck, button=button)
        if fault := next(_faults(game), ""):
            raise GameError(f"{name} cannot be judged: {fault}.")
        return game

    def _arguments(self) -> dict[str, Any]:
        return {name: value for name, value in super()._arguments().items() if name not in _SHORTHAND}

    def _replace(self, /, **changes: Any) -> Self:
        if changes.keys() & _SHORTHAND:
            if self.contests != _usual_contests(self.two_and_three, self.low):
                raise GameError(f"{self} has contests of its own: replace those, not two_and_three or low.")
            changes = {"contests": (), "two_and_three": self.two_and_three, "low": self.low} | changes
        return super()._replace(**changes)

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        # A tuple's own hash would fail on the casino games' mappings.
        return hash(self.slug)

    @cached_property
    def boards(self) -> int:
        """How many boards are dealt."""
        return 1 + max(contest.board for contest in self.contests) if self.board else 0

    @cached_property
    def cards(self) -> frozenset[Card]:
        """The different cards of the deck."""
        return frozenset(self.deck)

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """The ranks of the deck, lowest first."""
        return tuple(sorted({card.rank for card in self.deck if card is not JOKER}))

    @cached_property
    def categories(self) -> tuple[StrEnum, ...]:
        """The categories that can be dealt in the first contest, worst first."""
        return self.categories_in(self.contests[0])

    def categories_in(self, contest: Contest) -> tuple[StrEnum, ...]:
        return contest.ranking.possible(contest.rule.reach(self.hole[0], self.board), self.wilds)

    @property
    def is_split(self) -> bool:
        """Whether the pot is divided between contests."""
        return len(self.contests) > 1

    @property
    def switches(self) -> frozenset[str]:
        """The house switches that bear on this game."""
        return frozenset(contest.ranking.switch for contest in self.contests if contest.ranking.switch)

    @property
    def has_button(self) -> bool:
        """Stud games have none, and so no agreed order for odd chips."""
        return bool(self.board) if self.button is None else self.button

    @property
    def most_cards(self) -> int:
        """The most cards that one seat can have to choose from in a contest."""
        return self.hole[-1] + self.board

    @property
    def most_seats(self) -> int:
        """How many seats the deck can serve."""
        return (len(self.deck) - self.boards * self.board) // self.hole[-1]


def _usual_contests(two_and_three: bool, low: bool) -> tuple[Contest, ...]:
    rule = TWO_AND_THREE if two_and_three else ANY_CARDS
    high = Contest("high", HIGH, rule)
    return (high, Contest("low", EIGHT_OR_BETTER, rule)) if low else (high,)


def _faults(game: Game) -> Iterator[str]:
    """Why the engine would misjudge the game. Each test relies on those before it having passed."""
    if not game.hole or game.hole[0] < 1 or list(game.hole) != sorted(set(game.hole)) or game.board < 0:
        yield "a seat holds one card or more, in sizes that rise, and a board holds none or more"
    naturals = sorted(card for card in game.deck if card is not JOKER)
    if naturals != sorted(card for card in DECK if card.rank in game.ranks):
        yield "a deck holds each of its ranks once in every suit"
    if not game.wilds.cards <= set(game.deck) or (game.wilds.jokers and JOKER not in game.wilds.cards):
        yield "every wild must be in the deck, and every joker must be wild"
    if game.most_seats < 2:
        yield f"a deck of {len(game.deck)} cards is too small for two seats"
    names = [contest.name for contest in game.contests]
    if len(set(names)) < len(names) or not all(re.fullmatch("[a-z]+", name) for name in names):
        yield "each contest needs a name of its own, in small letters"
    if {contest.board for contest in game.contests} != set(range(max(game.boards, 1))):
        yield "every contest needs a board that is dealt, and every board a contest"
    if game.contests[0].ranking.qualifier:
        yield "the first contest must always have a winner, or nobody might take the pot"
    if game.casino and (game.is_split or game.switches):
        yield "a game against the dealer has one contest, with no house switch"
    for contest in game.contests:
        yield from _contest_faults(game, contest)


def _contest_faults(game: Game, contest: Contest) -> Iterator[str]:
    ranking, rule = contest.ranking, contest.rule
    fewest, most = (rule.reach(hole, game.board) for hole in (game.hole[0], game.hole[-1]))
    if ranking.size > LARGEST_HAND:
        yield f"a hand has at most {LARGEST_HAND} cards"
    if rule.exact and rule.hole + rule.board != ranking.size:
        yield f"{rule.hole} hole cards and {rule.board} of the board are not a hand of {ranking.size}"
    if fewest < ranking.size:
        yield f"the {ranking.slug} ranking needs {ranking.size} cards that may play, and a seat has {fewest}"
    if most > ranking.most_cards:
        yield f"the {ranking.slug} ranking chooses among at most {ranking.most_cards} cards, not {most}"
    if not set(game.ranks) <= set(ranking.deck_ranks):
        yield f"the deck holds ranks that the {ranking.slug} ranking does not know"
    if game.wilds.cards and not ranking.takes_wilds:
        yield f"the {ranking.slug} ranking takes no wilds"
    if game.wilds.cards and rule.exact:
        yield "wilds play only where any cards may"
    if len(game.wilds.cards - {JOKER}) + game.wilds.jokers >= ranking.size:
        yield "a hand could be all wilds"
