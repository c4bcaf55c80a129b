"""Turning a plan into cards on the table."""

from collections.abc import Sequence
from random import Random

from poker_rules import DECK, JOKER, Card, Cards, Contest, Game
from poker_rules.cards import ACE
from trainer.drills.dealing.plans import WILD, ClashError, Plan, Want, Wants


def _cards_for(want: Want) -> Cards:
    return tuple(card for card in DECK if want.rank in (0, card.rank) and want.suit in ("", card.suit))


_MATCHES = {Want(rank, suit): _cards_for(Want(rank, suit)) for rank in range(15) for suit in ("", *"cdhs")}
# A filler card that pairs one in view is drawn again, up to this many times.
_REDRAWS = 4


class Layout:
    """One try at a plan: the deck, and what has left it."""

    def __init__(self, game: Game, contest: Contest, rng: Random) -> None:
        self.game, self.contest, self.rng = game, contest, rng
        self.gone: set[Card] = set()
        self.jokers = game.wilds.jokers
        self.naturals = game.deck[: len(game.deck) - self.jokers]
        # The board of the contest that is planned.
        self.board: list[Card] = []

    def deal(self, plan: Plan, sizes: Sequence[int]) -> tuple[tuple[Cards, ...], tuple[Cards, ...]]:
        """The planned seats' cards, of these sizes, and the boards."""
        wanted = [plan.first, plan.rival][: len(sizes)]
        if plan.board is not None:
            self.board = [self._take(want) for want in plan.board]
        if plan.board is not None or not self.game.board:
            holes = [self._take_all(wants) for wants in wanted]
        else:
            holes = [
                self._share_with_board(wants, other)
                for wants, other in zip(wanted, wanted[::-1], strict=True)
            ]
        # Lows are harder to read among pairs; a planned high hand would be upset by them.
        low = self.contest.ranking.low
        self._fill(self.board, self.game.board, [] if low else [card for hole in holes for card in hole])
        for hole, size in zip(holes, sizes, strict=True):
            self._fill(hole, size, self.board, apart=not low)
        boards = [self.board if place == self.contest.board else [] for place in range(self.game.boards)]
        for board in boards:
            self._fill(board, self.game.board, (), apart=False)
        return tuple(map(tuple, holes)), tuple(map(tuple, boards))

    def another(self, wants: Wants, size: int) -> Cards:
        """One more seat's cards, in any order."""
        hole = self._take_all(wants)
        self._fill(hole, size, (), apart=False)
        return tuple(self.rng.sample(hole, size))

    def rest(self) -> list[Card]:
        return [card for card in self.naturals if card not in self.gone] + [JOKER] * self.jokers

    def _share_with_board(self, wants: Wants, other: Wants) -> list[Card]:
        """Take the wanted cards, finding on the board or putting there those that the hole cannot hold."""
        rule, size = self.contest.rule, self.contest.ranking.size
        in_hole = rule.hole + max(0, len(wants) - size) if rule.exact else self.game.hole[0]
        from_board = rule.board if rule.exact else self.game.board
        missing, seen = [], list(self.board)
        for want in self.rng.sample(wants, len(wants)):
            found = next((card for card in seen if card in _MATCHES.get(want, ())), None)
            if found and from_board:
                seen.remove(found)
                from_board -= 1
            else:
                missing.append(want)
        fewest = max(0, len(missing) - in_hole)
        more = 0 if self.board else self.rng.choice((0, 0, 0, 1, 1, 2))
        to_board = min(fewest + more, len(missing), from_board)
        if to_board < fewest:
            raise ClashError
        # What the rival wants too goes on the board first.
        missing.sort(key=lambda want: want not in other)
        self.board += self._take_all(missing[:to_board])
        return self._take_all(missing[to_board:])

    def _take_all(self, wants: Wants) -> list[Card]:
        # The most exact wants go first, before a looser one takes their card.
        return [self._take(want) for want in sorted(wants, key=lambda want: not (want.rank and want.suit))]

    def _take(self, want: Want) -> Card:
        if want == WILD and self.jokers:
            self.jokers -= 1
            return JOKER
        matches = sorted(self.game.wilds.cards.intersection(DECK)) if want == WILD else _MATCHES[want]
        left = [card for card in matches if card not in self.gone and card.rank in self.game.ranks]
        if not left:
            raise ClashError
        card = self.rng.choice(left)
        self.gone.add(card)
        return card

    def _fill(self, cards: list[Card], size: int, beside: Sequence[Card], apart: bool = True) -> None:
        if not 0 <= size - len(cards) <= len(self.naturals) - len(self.gone):
            raise ClashError
        in_view = {card.rank for card in (*cards, *beside)} if apart else set()
        redraws = _REDRAWS
        while len(cards) < size:
            # Most of the deck is still there, so drawing blind is quicker than listing what is left.
            card = self.naturals[int(self.rng.random() * len(self.naturals))]
            if card in self.gone:
                continue
            if card.rank in in_view and redraws:
                redraws -= 1
                continue
            redraws = _REDRAWS
            cards.append(card)
            self.gone.add(card)
            if apart:
                in_view.add(card.rank)


def with_wilds(rng: Random, game: Game, plan: Plan) -> Plan:
    """In a wild game, let wilds stand for some of the planned cards, most of the time."""
    hands = [list(plan.first), list(plan.rival)]
    if not game.wilds.cards or WILD in plan.first + plan.rival:
        return plan
    for turn in range(min(game.wilds.jokers or 3, rng.choice((0, 1, 1, 1, 1, 1, 2, 2, 2, 3)))):
        wants = hands[rng.randrange(2) if turn and plan.rival else 0]
        if game.wilds.bug and len(wants) < 5 and Want(ACE) not in wants:
            # The bug matches nothing but aces, so here it can only be a kicker.
            wants.append(WILD)
        elif wants:
            # A wild always joins the largest group, so it can never be planned as a kicker.
            largest = max(map(wants.count, wants))
            wants[rng.choice([place for place, want in enumerate(wants) if wants.count(want) == largest])] = (
                WILD
            )
    return plan._replace(first=hands[0], rival=hands[1])
