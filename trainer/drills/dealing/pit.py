"""What is added to a planned hand against the dealer: more boxes, insurance, a bought game, a maximum."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from poker_rules import Cards, Holding, PokerError, buy_game, casino, whole_round
from trainer.drills.dealing.layout import Layout
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.plans import ClashError
from trainer.drills.dealing.stakes import draw_stake, legal_stakes
from trainer.drills.house import StakeRange
from trainer.drills.narration.showdowns import DEALER, PLAYER
from trainer.drills.question import LAST_SEAT, LEVELS, Question, Seat

_WITH_A_SIDE_BET, _INSURED, _WITH_SIX_CARDS = 0.65, 0.5, 0.5
# How often the hand that a sixth card lies beside was already made without it.
_MADE_IN_FIVE = 0.7
_REPLACED_AGAIN = 0.4
_OVER_THE_MAXIMUM = 0.7
_MAXIMUMS = tuple(first * 10**power for power in range(9) for first in (10, 15, 20, 25, 30, 50, 75))


class Pit(NamedTuple):
    """One try at a deal, once the player's and the dealer's cards are out."""

    layout: Layout
    stakes: StakeRange
    seats: int

    def with_boxes(self, question: Question) -> Question:
        """The planned box takes any place among the others. At the top level they have side bets."""
        if self.seats <= len(question.seats):
            return question
        rng, game, level = self.layout.rng, question.game, question.level
        raises = casino.casino_of(game).raises
        boxes = [question.seats[PLAYER]._replace(ante=question.stake, raised=question.raised)]
        while len(boxes) < self.seats - 1:
            ante = draw_stake(rng, self.stakes, rng.randint(1, level))
            boxes.append(Seat(self._another_hand(question), ante=ante, raised=rng.choice(raises)))
        if level == LEVELS[-1]:
            boxes = [self._with_side_bets(question, box) for box in boxes]
        first, *others = rng.sample(boxes, len(boxes))
        seats = first._replace(ante=0, raised=0), question.seats[DEALER], *others
        return replace(question, seats=seats, stake=first.ante, raised=first.raised, button=LAST_SEAT)

    def _another_hand(self, question: Question) -> Cards:
        rng, game = self.layout.rng, question.game
        size = game.hole[-1] if rng.random() < _WITH_SIX_CARDS else game.hole[0]
        if not game.board:
            category = rng.choice(game.categories[:7] + game.categories[1:4])
            with suppress(ClashError):
                return self.layout.another(planner_for(rng, game, game.contests[0]).made(category), size)
        return self.layout.another([], size)

    def _with_side_bets(self, question: Question, box: Seat) -> Seat:
        rng, game = self.layout.rng, question.game
        if casino.casino_of(game).side_bet and rng.random() < _WITH_A_SIDE_BET:
            box = box._replace(side=draw_stake(rng, self.stakes, rng.choice((1, 2))))
        if casino.casino_of(game).insures_from and rng.random() < _INSURED:
            holding = Holding(game, box.cards, (), question.rules)
            box = box._replace(insurance=self._insurance(holding, box.ante, question.level))
        return box

    def insured(self, question: Question) -> Question:
        """As it was, if the hand cannot be insured."""
        amount = self._insurance(question.holdings[PLAYER], question.stake, question.level)
        seats = question.seats[PLAYER]._replace(insurance=amount), *question.seats[1:]
        return replace(question, seats=seats).read_as(question.holdings)

    def _insurance(self, player: Holding, ante: int, level: int) -> int:
        step = ante if level == 1 else self.stakes.step
        amounts = range(ante, int(whole_round.limit_for(player, ante)) + 1, step)
        return self.layout.rng.choice([amounts[-1], self.layout.rng.choice(amounts)]) if amounts else 0

    def with_sixth_card_last(self, question: Question) -> Question:
        """Where the bonus is paid on five cards, the sixth is mostly one that the hand did not need."""
        hole, plays = question.holes[PLAYER], question.holdings[PLAYER].hands[0].plays
        if not question.bought(PLAYER) or self.layout.rng.random() > _MADE_IN_FIVE:
            return question
        cards = tuple(sorted(hole, key=lambda card: card not in plays))
        return question.with_cards([Seat(cards)], question.boards)

    def with_game_bought(self, question: Question) -> Question:
        """Works back from the dealer's hand to one that did not qualify."""
        rng, hand, rest = self.layout.rng, question.holes[DEALER], self.layout.rest()
        rng.shuffle(rest)
        for new, highest in product(rng.sample(hand, len(hand)), rest):
            kept = tuple(card for card in hand if card != new)
            if highest.rank <= max(card.rank for card in kept):
                continue
            again = [card for card in rest if card.rank == highest.rank and card != highest]
            twice = question.rules.replace_same_rank and rng.random() < _REPLACED_AGAIN
            discards = (highest, *again[:twice])
            with suppress(PokerError):
                final = buy_game((*kept, highest), (*discards[1:], new), question.rules)
                return replace(question, seats=(question.seats[PLAYER], Seat(final)), discards=discards)
        raise ClashError

    def with_maximum(self, question: Question) -> Question:
        """The house's maximum if any stake could reach it. If not, the table posts one of its own."""
        rng, game, rules = self.layout.rng, question.game, question.rules
        legal, over = legal_stakes(self.stakes), rng.random() < _OVER_THE_MAXIMUM
        an_ante_wins = whole_round.could_win(question.holdings[PLAYER], 1)
        rate = an_ante_wins.stake * an_ante_wins.odds
        tables = [rules.tables[slug] for slug in casino.casino_of(game).bet_tables]
        best_rate = an_ante_wins.stake * max(odds for table in tables for odds in table.odds.values())
        if 0 < rules.maximum_payout < best_rate * legal[-1]:
            levels = [question.level] * 6 + [LEVELS[-1]] * 6
            antes = [*(draw_stake(rng, self.stakes, level) for level in levels), legal[-1 if over else 0]]
            fitting = (ante for ante in antes if (ante * rate > rules.maximum_payout) is over)
            return replace(question, stake=next(fitting, question.stake)).read_as(question.holdings)
        win = question.stake * rate
        payable = [most for most in _MAXIMUMS if most % min(rules.chips) == 0]
        near = [most for most in payable if most < win][-3:] if over else []
        near = near or [most for most in payable if most >= win][:2] or payable[-1:]
        return replace(question, rules=rules._replace(maximum_payout=rng.choice(near)))
