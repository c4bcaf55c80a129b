"""Misreads of pots and payouts."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from poker_rules import (
    Category,
    Contest,
    Game,
    Holding,
    Payout,
    PayTable,
    Pot,
    Shares,
    Step,
    category_of,
    share_pot,
    strength,
)
from poker_rules.awards import Part, Push
from poker_rules.betting import Betting
from poker_rules.casino import Duel, casino_of, side_bet_of
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.pots import share
from poker_rules.rankings import HIGH, THREE_CARD
from poker_rules.showdowns import Winners
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.planners.high import (
    high_categories,
    made,
    one_of,
    two_combinations,
)
from trainer.drills.dealing.plans import Plan
from trainer.drills.misreads.base import HighMisread, Misread
from trainer.drills.question import Question
from trainer.drills.reader import EVERY_RANKING, RIGHT, PotReader, Reader, Task, worth

PAYING = (Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE, Category.FOUR_OF_A_KIND)


class Divider(PotReader):
    """Divides each pot of an all-in as it would a lone one. Only the amounts of its pushes are of use."""

    def divide_pot(self, pot: Pot, winners: Winners, betting: Betting) -> Push:
        shares = self.divide(pot.amount // betting.chip, winners, betting.button)
        parts = {name: Part(part, False, ()) for name, part in worth(shares, betting.chip).parts.items()}
        return Push(pot, winners, parts)


class PotMisread(Divider, Misread):
    """Of a pot that is divided between contests. Its baits are planned in the last of them."""

    rankings = EVERY_RANKING
    tasks = frozenset({Task.DIVIDE})
    breadth = 0

    def fits(self, game: Game, contest: Contest) -> bool:
        return game.is_split and contest == game.contests[-1]


class EqualShares(PotMisread):
    slug = "equal-shares"
    name = Text("Missing the quartering")
    slip = Text("It looks as if you gave every winner the same share.")
    truth = Text("Each half is shared on its own", "reason")
    lesson = Text(
        "Split the pot in two first, then share each half among its own winners. "
        "A seat that wins one half and ties for the other takes three quarters."
    )

    def divide(self, pot: int, winners: Winners, button: int) -> Shares:
        won = [seats for seats in winners.values() if seats]
        everyone = sorted({seat for seats in won for seat in seats})
        # Where the true shares are equal too, only an odd chip could differ, which is another misread.
        if len(set(won)) == 1 or all(len(seats) * len(won) == len(everyone) for seats in won):
            return super().divide(pot, winners, button)
        return share_pot(pot, {next(iter(winners)): everyone}, button=button)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return planner_for(rng, game, contest).two_hands(Step.TIE)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return planner_for(rng, game, contest).two_hands(Step.KICKER)


class OddChipAstray(Divider):
    def __init__(self, to_last_contest: bool, to_last_seat: bool) -> None:
        self.to_last_contest, self.to_last_seat = to_last_contest, to_last_seat

    def divide(self, pot: int, winners: Winners, button: int) -> Shares:
        in_turn = super().divide(pot, winners, button).parts
        parts = share(pot, sorted(range(len(in_turn)), reverse=self.to_last_contest))
        return Shares(
            {
                name: share(parts[place], list(in_turn[name])[:: -1 if self.to_last_seat else 1])
                for place, name in enumerate(in_turn)
            }
        )


class OddChip(PotMisread):
    slug = "odd-chip"
    name = Text("The odd chip")
    slip = Text("It looks as if you misplaced the odd chip.")
    truth = Text("It goes to the first half, and among tied seats to the first left of the button", "reason")
    lesson = Text(
        "An odd chip between the halves goes to the first: high, the top board or the five-card low. "
        "Within a half, odd chips go one each to the tied seats, starting left of the button."
    )
    # Where ignoring the button gives the same answer, that is the likelier cause.
    breadth = 1
    cases = 2

    def why(self, question: Question) -> Words:
        first = question.game.contests[0]
        if not _odd_among_seats(question):
            return Phrase(Text("It goes to {contest}", "reason"), contest=first)
        if _odd_between_contests(question) and any(_halves_differ(won) for _, won in _pots(question)):
            both = Text(
                "It goes to {contest}, and among tied seats to the first left of the button", "reason"
            )
            return Phrase(both, contest=first)
        return Text("Among tied seats it goes to the first left of the button", "reason")

    def readers(self) -> Sequence[Reader]:
        return OddChipAstray(True, True), OddChipAstray(True, False), OddChipAstray(False, True)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return self.bait_for(rng.randrange(self.cases), rng, game, contest)

    def bait_for(self, case: int, rng: Random, game: Game, contest: Contest) -> Plan:
        """The chip is odd between tied seats, which never happens without a button, or between the halves."""
        among_seats = bool(case) and game.has_button
        step = Step.TIE if among_seats else rng.choice((Step.RANK, Step.KICKER))
        plan = planner_for(rng, game, contest).two_hands(step)

        def holds(question: Question) -> bool:
            """It is asked of the cards alone, and again once there are chips."""
            if not (question.stake or question.has_bets):
                return plan.holds(question) and (among_seats or _halves_differ(question.winners))
            return _odd_among_seats(question) if among_seats else _odd_between_contests(question)

        return plan._replace(holds=holds, awkward_stake=True)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return (
            planner_for(rng, game, contest)
            .two_hands(rng.choice((Step.RANK, Step.KICKER, Step.TIE)))
            ._replace(awkward_stake=True)
        )


def _pots(question: Question) -> list[tuple[int, Winners]]:
    """Each pot to be divided, counted in the smallest chip, with its winners."""
    if question.has_bets:
        return [(push.pot.amount // question.chip, push.winners) for push in question.award.pushes]
    return [(question.stake // question.chip, question.winners)]


def _halves_differ(winners: Winners) -> bool:
    return len(set(filter(None, winners.values()))) > 1


def _odd_among_seats(question: Question) -> bool:
    return any(share_pot(chips, winners).uneven_tie for chips, winners in _pots(question))


def _odd_between_contests(question: Question) -> bool:
    return any(chips % sum(map(bool, winners.values())) for chips, winners in _pots(question))


class SecondCombination(HighMisread):
    slug = "second-combination"
    name = Text("Missing the second combination")
    slip = Text("It looks as if you paid only one combination.")
    truth = Text("A second combination is added to the first", "reason")
    lesson = Text(
        "After the best combination, look for another that uses at least one card outside it. "
        "Ace-king counts as one, and the two odds are added."
    )
    tasks = frozenset({Task.SETTLE, Task.LIMIT_INSURANCE})
    breadth = 0

    def fits(self, game: Game, contest: Contest) -> bool:
        return bool(game.casino and any(bet.pays_second_combination for bet in game.casino.bets))

    def combinations(self, player: Holding) -> tuple[str, ...]:
        return super().combinations(player)[:1]

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(two_combinations(rng, game), made(rng, Category.PAIR), either_seat=False)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(
            made(rng, rng.choice(high_categories(game)[2:8])),
            made(rng, Category.PAIR),
            holds=lambda question: question.winners[contest.name] == (0,),
            either_seat=False,
        )


class WrongBonusTable(HighMisread):
    slug = "wrong-bonus-table"
    name = Text("The wrong bonus table")
    slip = Text("It looks as if you paid six cards by the five-card table.")
    truth = Text("A bought card moves the bonus to the six-card table", "reason")
    lesson = Text(
        "Count the player's cards before you reach for the odds. "
        "Six cards make hands far more often, so their table pays less, "
        "and some houses settle the bonus before a sixth is bought."
    )
    tasks = frozenset({Task.PAY_SIDE_BET})
    breadth = 0

    def fits(self, game: Game, contest: Contest) -> bool:
        return bool(game.casino and len(game.casino.side_bet_tables) > 1)

    def slip_in(self, question: Question) -> Words:
        on_six = Text("It looks as if you paid the bonus on all six cards.")
        return on_six if question.rules.bonus_on_five else self.slip

    def why(self, question: Question) -> Words:
        on_five = Text("This house pays it on the first five, by the five-card table", "reason")
        return on_five if question.rules.bonus_on_five else self.truth

    def side_bet(self, player: Holding, stake: int) -> Payout:
        if not player.rules.bonus_on_five:
            return super().side_bet(player, stake)
        elsewhere = player.rules._replace(bonus_on_five=False)
        return RIGHT.side_bet(Holding(player.game, player.hole, player.board, elsewhere), stake)

    def side_bet_table(self, player: Holding) -> PayTable:
        tables = side_bet_of(player.game).tables
        return player.rules.tables[tables[min(tables)]]

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(one_of(rng, *PAYING, Category.STRAIGHT_FLUSH))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return self.bait(rng, game, contest)._replace(cards=game.hole[0])


class QualifierTooStrict(Reader):
    """Refuses a dealer who holds exactly the least qualifying hand, or whose pair is the board's."""

    def duel(self, player: Holding, dealer: Holding) -> Duel:
        duel = super().duel(player, dealer)
        least, (hand,) = casino_of(dealer.game).qualifier, dealer.hands
        # "Queen high" names one rank, where "ace-king" and a pair name two.
        named, ranking = 1 if hand.ranking is THREE_CARD else 2, hand.ranking
        barely = hand.ranks[:named] == ranking.ranks(least)[:named] and hand.category is ranking.category(
            least
        )
        on_board = (
            hand.category is Category.PAIR
            and hand.board
            and category_of(strength(hand.board)) is Category.PAIR
        )
        return duel._replace(qualifies=False) if barely or on_board else duel


class Qualifier(Misread):
    slug = "qualifier"
    name = Text("Misjudging the qualifier")
    slip = Text("It looks as if you misjudged the qualifier.")
    truth = Text("The dealer's hand is judged before any bet", "reason")
    lesson = Text(
        "The dealer needs ace-king in Russian Poker and Caribbean Stud, queen high in Three Card Poker, "
        "any pair in Ultimate and a pair of fours in Casino Hold'em. "
        "Board cards count, and exactly the minimum is enough."
    )
    tasks = frozenset({Task.SETTLE})
    rankings = (HIGH, THREE_CARD)
    breadth = 2
    cases = 2

    def why(self, question: Question) -> Words:
        qualifier = casino_of(question.game).qualifier_name
        return Phrase(Text("It takes {qualifier} or better", "reason"), qualifier=qualifier)

    def readers(self) -> Sequence[Reader]:
        return self, QualifierTooStrict()

    def duel(self, player: Holding, dealer: Holding) -> Duel:
        return super().duel(player, dealer)._replace(qualifies=True)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        planner = planner_for(rng, game, contest)
        return Plan(
            planner.made(rng.choice(game.categories[:6])), planner.near_qualifier(), either_seat=False
        )

    def bait_for(self, case: int, rng: Random, game: Game, contest: Contest) -> Plan:
        """The dealer just fails to qualify, or just does."""
        least = casino_of(game).qualifier
        return self.bait(rng, game, contest)._replace(
            holds=lambda asked: (asked.hands(contest)[1].value >= least) == case
        )

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        planner = planner_for(rng, game, contest)
        return Plan(
            planner.made(rng.choice(game.categories[:6])), planner.made(Category.PAIR), either_seat=False
        )


class StakeIncluded(Misread):
    slug = "stake-included"
    name = Text("Counting the stake in")
    slip = Text("It looks as if you counted the stake into the win.")
    truth = Text("The stake is already the player's", "reason")
    lesson = Text(
        "A win at 15 to 1 is fifteen times the stake, not sixteen. "
        "The stake stays the player's own, so leave it out of the sum."
    )
    rankings = (HIGH, THREE_CARD)
    tasks = frozenset({Task.PAY_SIDE_BET, Task.SETTLE})
    breadth = 0

    def paid(self, payout: Payout) -> Fraction:
        return payout.net + payout.stake if payout.net > 0 else payout.net

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        planner, paying = (
            planner_for(rng, game, contest),
            [each for each in PAYING if each in game.categories],
        )
        return Plan(planner.made(rng.choice(paying)), planner.made(Category.PAIR), either_seat=False)
