"""Misreads of the bets that only some games against the dealer have."""

from fractions import Fraction
from random import Random

from poker_rules import Category, Contest, Game, Holding, Outcome, Payout, Step
from poker_rules.casino import Duel, casino_of
from poker_rules.pay_tables import EVEN_MONEY, LOSES, PUSH
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.planners.high import (
    after_a_bought_game,
    big_win,
    insurable,
    made,
    one_of,
)
from trainer.drills.dealing.plans import Plan
from trainer.drills.misreads.base import MODEST, Misread
from trainer.drills.narration.boxes import ante_name
from trainer.drills.question import Question
from trainer.drills.reader import EVERY_RANKING, Task


class PitMisread(Misread):
    rankings = EVERY_RANKING
    breadth = 0


class AnteBonusNeedsWin(PitMisread):
    slug = "ante-bonus-needs-win"
    name = Text("No Ante bonus on a loss")
    slip = Text("It looks as if you paid the Ante bonus only on a win.")
    truth = Text("It is paid whatever the dealer holds", "reason")
    lesson = Text(
        "The Ante bonus looks at the player's three cards alone. "
        "Pay it on a straight or better even as you take the other bets."
    )
    tasks = frozenset({Task.SETTLE})

    def fits(self, game: Game, contest: Contest) -> bool:
        return bool(game.casino and game.casino.ante_bonus)

    def slip_in(self, question: Question) -> Words:
        bonus = casino_of(question.game).ante_bonus
        name = bonus and question.rules.bet_name(question.game.slug, bonus)
        return Phrase("It looks as if you paid the {bet} only on a win.", bet=name)

    def bets(self, box: Question, duel: Duel) -> tuple[Payout, ...]:
        *main, bonus = super().bets(box, duel)
        won = not duel.qualifies or duel.outcome is Outcome.PLAYER
        return *main, bonus if won else bonus._replace(odds=PUSH)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        planner, paid = planner_for(rng, game, contest), game.categories[-3:]
        player, dealer = sorted([rng.choice(paid), rng.choice(paid)], key=paid.index)
        return Plan(planner.made(player), planner.made(dealer), either_seat=False)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """A good hand that loses, but earns no bonus."""
        planner = planner_for(rng, game, contest)
        return Plan(planner.made(Category.FLUSH), planner.made(Category.STRAIGHT), either_seat=False)


class CaribbeanAntePushes(PitMisread):
    slug = "caribbean-ante-pushes"
    name = Text("Pushing a winning Ante")
    slip = Text("It looks as if you carried over Russian Poker's rule, and pushed the Ante on a win.")
    truth = Text("In Caribbean Stud a win pays both bets", "reason")
    lesson = Text(
        "When the player beats a dealer who qualifies, Caribbean Stud pays the Ante even money "
        "as well as the raise. It is Russian Poker that pushes it."
    )
    tasks = frozenset({Task.SETTLE})

    def fits(self, game: Game, contest: Contest) -> bool:
        """It takes a raise paid by a table, for the game to be mistaken for Russian Poker."""
        bets = game.casino.bets if game.casino else ()
        return any(bet.is_raise and isinstance(bet.wins, str) for bet in bets) and bets[0].wins == EVEN_MONEY

    def slip_in(self, question: Question) -> Words:
        return Phrase(
            "It looks as if you carried over Russian Poker's rule, and pushed the {ante} on a win.",
            ante=ante_name(question),
        )

    def bets(self, box: Question, duel: Duel) -> tuple[Payout, ...]:
        ante, *others = super().bets(box, duel)
        return ante._replace(odds=min(ante.odds, PUSH)) if duel.qualifies else ante, *others

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(
            made(rng, Category(rng.choice(game.categories[1:7]))), made(rng, Category.PAIR), either_seat=False
        )

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """A tie is the one way for the Ante to push."""
        return planner_for(rng, game, contest).two_hands(rng.choice((Step.TIE, Step.KICKER)))


class InsuranceLost(PitMisread):
    slug = "insurance-lost"
    name = Text("Taking insurance that is returned")
    slip = Text("It looks as if you took the insurance because the dealer qualified.")
    truth = Text("It is lost only when the player wins", "reason")
    lesson = Text(
        "Insurance has three endings. It pays even money if the dealer does not qualify, "
        "is lost if the dealer qualifies and is beaten, and is returned if the dealer wins or ties."
    )
    tasks = frozenset({Task.PAY_INSURANCE})

    def fits(self, game: Game, contest: Contest) -> bool:
        return bool(game.casino and game.casino.insures_from)

    def insurance(self, box: Question, duel: Duel) -> Payout:
        payout = super().insurance(box, duel)
        return payout if payout.odds else payout._replace(odds=LOSES)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        better = one_of(rng, Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE, Category.FOUR_OF_A_KIND)
        return Plan(one_of(rng, Category.THREE_OF_A_KIND, Category.STRAIGHT), better, either_seat=False)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(insurable(rng, game, 1), one_of(rng, *MODEST), either_seat=False)


class BoughtGamePaysAnte(PitMisread):
    slug = "bought-game-pays-ante"
    name = Text("Paying the Ante after a bought game")
    slip = Text("It looks as if you paid the Ante after a game was bought.")
    truth = Text("The player gave up that win to buy the game", "reason")
    lesson = Text(
        "To buy the dealer a game the player gives up the Ante's win for good. "
        "If the dealer still does not qualify, both bets push."
    )
    tasks = frozenset({Task.SETTLE_BOUGHT_GAME})

    def fits(self, game: Game, contest: Contest) -> bool:
        return bool(game.casino and game.casino.sells_game)

    def slip_in(self, question: Question) -> Words:
        return Phrase("It looks as if you paid the {ante} after a game was bought.", ante=ante_name(question))

    def bets(self, box: Question, duel: Duel) -> tuple[Payout, ...]:
        ante, *others = super().bets(box, duel)
        return ante._replace(odds=EVEN_MONEY) if box.discards and not ante.odds else ante, *others

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        dealer = after_a_bought_game(rng, qualifies=rng.random() < 0.3)
        return Plan(made(rng, Category(rng.choice(game.categories[1:7]))), dealer, either_seat=False)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(made(rng, Category.PAIR), after_a_bought_game(rng, qualifies=True), either_seat=False)


class MaximumIgnored(PitMisread):
    slug = "maximum-ignored"
    name = Text("Forgetting the maximum payout")
    slip = Text("It looks as if you forgot the table's maximum payout.")
    truth = Text("The odds come to more than a box may win", "reason")
    lesson = Text(
        "Work out the whole win, with both combinations, and then hold it against the table's maximum. "
        "Pay whichever is less."
    )
    tasks = frozenset({Task.CAP_PAYOUT})

    def fits(self, game: Game, contest: Contest) -> bool:
        return bool(game.casino and game.casino.has_maximum)

    def paid(self, payout: Payout) -> Fraction:
        return payout.stake * payout.odds

    def insurance_limit(self, player: Holding, ante: int) -> Fraction:
        uncapped = Holding(player.game, player.hole, (), player.rules._replace(maximum_payout=0))
        return super().insurance_limit(uncapped, ante)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return big_win(rng, game, 2)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return self.bait(rng, game, contest)
