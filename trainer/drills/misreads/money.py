"""Misreads of pots and payouts."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from poker_rules import (
    Category,
    Division,
    Game,
    Holding,
    Payout,
    PayTable,
    Step,
    category_of,
    divide_pot,
    ranks_of,
    strength,
)
from poker_rules.casino import Duel, casino_of
from poker_rules.pots import share
from poker_rules.showdowns import Seats
from trainer.drills.misreads.base import Misread
from trainer.drills.dealing.plans import Plan, low_contest, made, near_qualifier, one_of, two_combinations
from trainer.drills.question import Question
from trainer.drills.reader import Reader, Task

PAYING = (Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE, Category.FOUR_OF_A_KIND)


class EqualShares(Misread):
    slug = "equal-shares"
    name = "Missing the quartering"
    slip = "gave every winner the same share"
    truth = "Each half is shared on its own"
    lesson = (
        "Split the pot in two first, then share each half among its own winners. "
        "A seat that wins high and ties for low takes three quarters."
    )
    tasks = frozenset({Task.DIVIDE})
    breadth = 0

    def divide(self, pot: int, high: Seats, low: Seats) -> Division:
        if high == low or (len(high) == len(low) and not set(high) & set(low)):
            return super().divide(pot, high, low)
        return Division(share(pot, sorted({*high, *low})), {})

    def bait(self, rng: Random, game: Game) -> Plan:
        return low_contest(rng, Step.TIE)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return low_contest(rng, Step.KICKER)


class OddChipAstray(Reader):
    def __init__(self, to_low: bool, from_last_seat: bool) -> None:
        self.to_low, self.order = to_low, -1 if from_last_seat else 1

    def divide(self, pot: int, high: Seats, low: Seats) -> Division:
        low_half = (pot + self.to_low) // 2 if low else 0
        return Division(
            share(pot - low_half, list(high)[:: self.order]), share(low_half, list(low)[:: self.order])
        )


class OddChip(Misread):
    slug = "odd-chip"
    name = "The odd chip"
    slip = "misplaced the odd chip"
    truth = "It goes to high, and among tied seats to the first left of the button"
    lesson = (
        "An odd chip between the halves goes to high. "
        "Within a half, odd chips go one each to the tied seats, starting left of the button."
    )
    tasks = frozenset({Task.DIVIDE})
    cases = 2
    breadth = 0

    def why(self, question: Question) -> str:
        _, high, low = question.result
        between_halves = low and question.stake % 2 and high != low
        if not divide_pot(question.stake, high, low).uneven_tie:
            return "It goes to high"
        return self.truth if between_halves else "Among tied seats it goes to the first left of the button"

    def readers(self) -> Sequence[Reader]:
        return OddChipAstray(True, True), OddChipAstray(True, False), OddChipAstray(False, True)

    def bait(self, rng: Random, game: Game) -> Plan:
        return self.bait_for(rng.randrange(self.cases), rng, game)

    def bait_for(self, case: int, rng: Random, game: Game) -> Plan:
        """The chip is odd between tied seats, which never happens without a button, or between the halves."""
        among_seats = bool(case) and game.has_button

        def holds(question: Question) -> bool:
            _, high, low = question.result
            uneven = divide_pot(question.stake, high, low).uneven_tie
            return uneven if among_seats else bool(low and question.stake % 2)

        step = Step.TIE if among_seats else rng.choice((Step.RANK, Step.KICKER))
        return low_contest(rng, step)._replace(holds=holds, awkward_stake=True)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return low_contest(rng, rng.choice((Step.RANK, Step.KICKER, Step.TIE)))._replace(awkward_stake=True)


class SecondCombination(Misread):
    slug = "second-combination"
    name = "Missing the second combination"
    slip = "paid only one combination"
    truth = "A second combination is added to the first"
    lesson = (
        "After the best combination, look for another that uses at least one card outside it. "
        "Ace-king counts as one, and the two odds are added."
    )
    tasks = frozenset({Task.SETTLE})
    breadth = 0

    def fits(self, game: Game) -> bool:
        return bool(game.casino and any(bet.pays_second_combination for bet in game.casino.bets))

    def duel(self, player: Holding, dealer: Holding) -> Duel:
        duel = super().duel(player, dealer)
        return duel._replace(combinations=duel.combinations[:1])

    def bait(self, rng: Random, game: Game) -> Plan:
        return Plan(two_combinations(rng, game), made(rng, Category.PAIR), turns=False)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return Plan(
            made(rng, rng.choice(game.categories[2:8])),
            made(rng, Category.PAIR),
            holds=lambda question: question.result.high == (0,),
            turns=False,
        )


class WrongBonusTable(Misread):
    slug = "wrong-bonus-table"
    name = "The wrong bonus table"
    slip = "paid six cards by the five-card table"
    truth = "A bought card moves the bonus to the six-card table"
    lesson = (
        "Count the player's cards before you reach for the odds. "
        "Six cards make hands far more often, so their table pays less."
    )
    tasks = frozenset({Task.PAY_SIDE_BET})
    breadth = 0

    def fits(self, game: Game) -> bool:
        return bool(game.casino and len(game.casino.side_bet.tables) > 1)

    def side_bet_table(self, player: Holding) -> PayTable:
        tables = casino_of(player.game).side_bet.tables
        return player.rules.tables[tables[min(tables)]]

    def bait(self, rng: Random, game: Game) -> Plan:
        return Plan(one_of(rng, *PAYING, Category.STRAIGHT_FLUSH))

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return self.bait(rng, game)._replace(cards=game.hole[0])


class QualifierTooStrict(Reader):
    """Wants more than the least qualifying hand, and more than the board gives."""

    def duel(self, player: Holding, dealer: Holding) -> Duel:
        duel = super().duel(player, dealer)
        least = casino_of(dealer.game).qualifier
        barely = ranks_of(dealer.strength)[:2] == ranks_of(least)[:2] and dealer.category is category_of(
            least
        )
        on_board = (
            dealer.category is Category.PAIR
            and dealer.board
            and category_of(strength(dealer.board)) is Category.PAIR
        )
        return duel._replace(qualifies=False) if barely or on_board else duel


class Qualifier(Misread):
    slug = "qualifier"
    name = "Misjudging the qualifier"
    slip = "misjudged the qualifier"
    truth = "The dealer's hand is judged before any bet"
    lesson = (
        "The dealer needs ace-king in Russian Poker, any pair in Ultimate "
        "and a pair of fours in Casino Hold'em. "
        "Board cards count, and exactly the minimum is enough."
    )
    tasks = frozenset({Task.SETTLE})
    breadth = 2
    cases = 2

    def why(self, question: Question) -> str:
        return f"It takes {casino_of(question.game).qualifier_name} or better"

    def readers(self) -> Sequence[Reader]:
        return self, QualifierTooStrict()

    def duel(self, player: Holding, dealer: Holding) -> Duel:
        return super().duel(player, dealer)._replace(qualifies=True)

    def bait(self, rng: Random, game: Game) -> Plan:
        return Plan(made(rng, rng.choice(game.categories[:6])), near_qualifier(rng, game), turns=False)

    def bait_for(self, case: int, rng: Random, game: Game) -> Plan:
        """The dealer just fails to qualify, or just does."""
        least = casino_of(game).qualifier
        return self.bait(rng, game)._replace(holds=lambda asked: (asked.hands[1].strength >= least) == case)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return Plan(made(rng, rng.choice(game.categories[:6])), made(rng, Category.PAIR), turns=False)


class StakeIncluded(Misread):
    slug = "stake-included"
    name = "Counting the stake in"
    slip = "counted the stake into the win"
    truth = "The stake is already the player's"
    lesson = (
        "A win at 15 to 1 is fifteen times the stake, not sixteen. "
        "The stake stays the player's own, so leave it out of the sum."
    )
    tasks = frozenset({Task.PAY_SIDE_BET, Task.SETTLE})
    breadth = 0

    def paid(self, payout: Payout) -> Fraction:
        return payout.net + payout.stake if payout.net > 0 else payout.net

    def bait(self, rng: Random, game: Game) -> Plan:
        return Plan(one_of(rng, *PAYING), made(rng, Category.PAIR), turns=False)
