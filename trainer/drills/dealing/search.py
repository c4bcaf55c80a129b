"""The search for a deal: plan a few cards, fill in the rest at random, and keep the deal if it holds."""

from dataclasses import replace
from random import Random

from poker_rules import Card, Cards, Contest, Game, Hand, PokerError, Step
from poker_rules.hands import read_hand
from poker_rules.rankings.base import LARGEST_HAND
from trainer.drills.dealing.layout import Layout, with_wilds
from trainer.drills.dealing.pit import Pit
from trainer.drills.dealing.plans import ClashError, Condition, Order, Plan
from trainer.drills.house import House
from trainer.drills.kinds import Kind
from trainer.drills.question import Question, Seat

_TRIES_FOR_A_STAKE = 8
# A further seat is first dealt to lose to both planned seats, then to the better one, and at last
# may tie with it: nobody can be weaker than a board that plays.
_TRIES_BELOW_BOTH, _TRIES_BELOW_ONE, _TRIES_FOR_A_SEAT = 4, 8, 16
# Further seats lean towards low cards. The more ranks that chance may add to a card's, the less they lean.
_LOW_CARD_SPREAD = 36


class Search:
    def __init__(self, game: Game, kind: Kind, level: int, seats: int, rng: Random, house: House) -> None:
        self.game, self.kind, self.level, self.rng, self.house = game, kind, level, rng, house
        self.played = kind.as_played(game)
        self.seats = seats or kind.seat_count(rng, game, level)

    def run(
        self, contest: Contest, order: Order, tries: int, wanted: Condition = lambda _: True
    ) -> Question | None:
        """`order` gives plans for that contest."""
        for _ in range(tries):
            try:
                if question := self._try(contest, with_wilds(self.rng, self.played, order()), wanted):
                    return question
            except ClashError:
                continue
        return None

    def _try(self, contest: Contest, plan: Plan, wanted: Condition) -> Question | None:
        layout = Layout(self.played, contest, self.rng)
        # Against a dealer the seats keep their places, so the plan's two hands change places instead.
        swapped = self.game.casino and self.seats > 1 and plan.either_seat and self.rng.random() < 0.5
        step = -1 if swapped else 1
        holes, boards = layout.deal(plan, self._sizes(plan)[::step])
        planned = tuple(map(Seat, holes[::step]))
        question = Question(
            self.game, self.kind.slug, planned, boards, *self._stakes(plan), self.house.rules, self.level
        )
        if self.seats == 1 and contest != self.kind.contests(self.played)[0]:
            question = replace(question, contest=contest.name)
        if not (plan.holds(question) and self.kind.can_be_missed(question)):
            return None
        if self.game.casino:
            # What is on the table, and in what order, is part of such a question, so it is laid first.
            question = question.with_cards(map(self._arranged, planned), map(self._shuffled, boards))
            question = self.kind.lay(question, Pit(layout, self.house.stakes, self.seats))
        if not wanted(question):
            return None
        if not self.game.casino:
            seats = [*planned, *self._bystanders(question.hands(contest), layout)]
            self.rng.shuffle(seats)
            question = question.with_cards(map(self._arranged, seats), map(self._shuffled, boards))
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

    def _bystanders(self, planned: list[Hand], layout: Layout) -> list[Seat]:
        """Further seats, which leave the planned two to decide the contest."""
        seats: list[Seat] = []
        if self.seats < 3:
            return seats
        game, contest, rules, ranking, hole, board, _ = planned[0]
        rest, size = layout.rest(), len(hole)
        self.rng.shuffle(rest)
        weaker, stronger = sorted(hand.value for hand in planned)
        # Where every hand is a low, one that is spoilt is too bad for other seats to be worse.
        open_low = ranking.low and not ranking.qualifier
        if open_low and ranking.decide(weaker, stronger).step is Step.CATEGORY:
            weaker = stronger
        if open_low and self.level > 1 and size <= LARGEST_HAND:
            # Low cards make a seat worth reading.
            rest.sort(key=lambda card: ranking.rank_of(card) + _LOW_CARD_SPREAD * self.rng.random())
        while len(seats) < self.seats - 2:
            for attempt in range(_TRIES_FOR_A_SEAT):
                hand = read_hand(game, contest, tuple(rest[:size]), board, rules)
                at_first = attempt < _TRIES_BELOW_BOTH
                # A low can always be made worse, so it never needs the later allowances.
                limit = weaker if at_first or ranking.low else stronger + (attempt >= _TRIES_BELOW_ONE)
                if not hand.value or hand.value < limit:
                    break
                if open_low and not at_first:
                    self._pair_up(rest, hand)
                else:
                    self._weaken(rest, hand)
            else:
                raise ClashError
            seats.append(Seat(hand.hole))
            del rest[:size]
        return seats

    def _weaken(self, rest: list[Card], hand: Hand) -> None:
        """Change two cards of the hand, which heads `rest`: one that helps it, and any one."""
        size, ranks = len(hand.hole), [card.rank for card in hand.cards]
        if len(rest) == size:
            raise ClashError
        if hand.ranking.low:
            playing = hand.ranks
            helping = [card for card in hand.hole if hand.ranking.rank_of(card) in playing]
        else:
            helping = [card for card in hand.hole if card in self.game.wilds.cards] or [
                card for card in hand.hole if ranks.count(card.rank) > 1
            ]
        for place in (hand.hole.index(self.rng.choice(helping or hand.hole)), self.rng.randrange(size)):
            other = self.rng.randrange(size, len(rest))
            rest[place], rest[other] = rest[other], rest[place]

    def _pair_up(self, rest: list[Card], hand: Hand) -> None:
        """Change an unpaired card for one that pairs another. Chance seldom makes a low this bad."""
        size, ranks = len(hand.hole), [card.rank for card in hand.hole]
        gone = self.rng.choice([card for card in hand.hole if ranks.count(card.rank) == 1] or hand.hole)
        kept = set(ranks) - {gone.rank}
        other = next((place for place in range(size, len(rest)) if rest[place].rank in kept), None)
        if other is None:
            raise ClashError
        rest[rest.index(gone)], rest[other] = rest[other], gone

    def _arranged(self, seat: Seat) -> Seat:
        """Beginners get their cards sorted."""
        if self.level > 1:
            return seat._replace(cards=self._shuffled(seat.cards))
        rank_of = self.game.contests[0].ranking.rank_of
        return seat._replace(cards=tuple(sorted(seat.cards, key=lambda card: -rank_of(card))))

    def _shuffled(self, cards: Cards) -> Cards:
        return tuple(sorted(cards, key=lambda _: self.rng.random()))
