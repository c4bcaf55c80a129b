import re
from collections.abc import Hashable, Sequence
from fractions import Fraction
from random import Random

from poker_rules import (
    Category,
    Game,
    Holding,
    Outcome,
    Payout,
    PayTable,
    Settlement,
    Step,
    casino,
    ranking_words,
    russian_combinations,
    words,
)
from poker_rules.money_words import line_name, say_amount, say_payout
from poker_rules.pay_tables import EVEN_MONEY
from trainer.drills.amounts import read_amount
from trainer.drills.controls import Control, Form, Option, ReplyError, Switch, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.planners.high import two_combinations
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.dealing.stakes import draw_stake
from trainer.drills.house import StakeRange, Standards
from trainer.drills.kinds.base import Point, Shown, check_payable, listed
from trainer.drills.kinds.showdown import ShowdownKind, who_takes
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task, true_duel

_RESULTS = ("loses", "pushes", "wins")
# A row of the keyboard for each bet.
_KEYS = ("qwe", "asd", "zxc")
# How often each case is dealt: whether the dealer qualifies, and who has the better hand.
_CASES = {
    (False, None): 30,
    (True, Outcome.PLAYER): 46,
    (True, Outcome.DEALER): 16,
    (True, Outcome.TIE): 8,
}


class Settle(ShowdownKind):
    """A reply is "yes" or "no" for the qualifier, then each bet: "yes, pushes, 140"."""

    slug = "settle"
    name = "Settle the bets"
    place = 70
    tasks = frozenset({Task.COMPARE, Task.SETTLE})
    stake_name = "ante"

    def offered(self, game: Game) -> bool:
        return game.casino is not None

    def seat_range(self, game: Game) -> range:
        return range(2, 3)

    def order(self, planner: Planner, level: int) -> Order:
        rng, game = planner.rng, planner.game
        qualifies, outcome = rng.choices(list(_CASES), list(_CASES.values()))[0]
        doubles = level > 1 and any(bet.pays_second_combination for bet in casino.casino_of(game).bets)

        def holds(question: Question) -> bool:
            duel = true_duel(*question.holdings)
            return duel.qualifies is qualifies and outcome in (None, duel.outcome)

        def plan() -> Plan:
            if outcome is Outcome.TIE or (qualifies and rng.random() < 0.12 * level):
                return planner.two_hands(Step.TIE if outcome is Outcome.TIE else Step.KICKER)._replace(
                    holds=holds
                )
            category = rng.choice(game.categories + game.categories[:7])
            player = two_combinations(rng, game) if doubles and rng.random() < 0.5 else planner.made(category)
            borderline = not qualifies or rng.random() < 0.15 * level
            dealer = (
                planner.near_qualifier() if borderline else planner.made(rng.choice(game.categories[1:5]))
            )
            return Plan(player, dealer, holds=holds, either_seat=False)

        return plan

    def draw_stakes(self, rng: Random, game: Game, stakes: StakeRange, level: int) -> tuple[int, int]:
        return draw_stake(rng, stakes, level), rng.choice(casino.casino_of(game).raises)

    def check(self, question: Question) -> None:
        super().check(question)
        check_payable(_settle(question).payouts)

    def prompt(self, question: Question) -> str:
        return "Settle the player's bets."

    def terms(self, question: Question) -> str:
        return "Give each win alone, without its stake."

    def tables(self, question: Question) -> list[PayTable]:
        return [question.rules.tables[slug] for slug in casino.casino_of(question.game).bet_tables]

    def controls(self, question: Question) -> list[Control]:
        controls: list[Control] = [
            Switch("qualifies", "Dealer qualifies?", (Option("yes", "Yes", "y"), Option("no", "No", "n")))
        ]
        for (bet, stake), keys in zip(_stakes(question).items(), _KEYS, strict=False):
            options = tuple(map(Option, _RESULTS, ("Lose", "Push", "Win"), keys))
            controls.append(
                Switch(bet.lower(), f"{bet} {say_amount(stake)}", options, f"{bet.lower()}_amount")
            )
        return controls

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        return standards.winner_seconds + standards.money_seconds * len(casino.casino_of(game).bets)

    def read(self, question: Question, form: Form) -> str:
        parts = [single(form, "qualifies")]
        if parts[0] not in ("yes", "no"):
            raise ReplyError("Say whether the dealer qualifies.")
        for bet in _stakes(question):
            parts.append(_result(bet, single(form, bet.lower()), single(form, f"{bet.lower()}_amount")))
        return ", ".join(parts)

    def parse(self, question: Question, text: str) -> str:
        first, *parts = text.lower().split(";")
        bets = list(_stakes(question))
        if len(parts) != len(bets) or not re.search(r"qualif|\b(yes|no)\b", first):
            example = "; ".join(f"{bet} pushes" for bet in bets[:-1])
            raise ReplyError(f'Write it as in "Dealer qualifies; {example}; {bets[-1]} wins 20".')
        replies = ["no" if re.search(r"\bno|n't", first) else "yes"]
        for bet, part in zip(bets, parts, strict=True):
            result = next((result for result in _RESULTS if result[:3] in part), "")
            replies.append(_result(bet, result, "".join(re.findall(r"\d[\d ,.]*", part)).strip()))
        return ", ".join(replies)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        duel, payouts = _settle(question, reader)
        nets = [reader.paid(payout) for payout in payouts]
        results = [str(net) if net > 0 else "loses" if net else "pushes" for net in nets]
        return ", ".join(["yes" if duel.qualifies else "no", *results])

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        player, dealer = map(self.hand, holdings)
        qualifies = dealer.value >= casino.casino_of(dealer.game).qualifier
        return qualifies, super().gist(holdings), player.category

    def say(self, question: Question, reply: str) -> str:
        qualifies, *bets = _said(question, reply)
        return "; ".join([f"Dealer {qualifies}", *bets])

    def conclusion(self, question: Question) -> str:
        qualifies, *bets = _said(question, self.answer(question))
        return listed([f"the {part}" for part in (f"dealer {qualifies}", *bets)])

    def correction(self, question: Question, reader: Reader) -> str:
        true, seen = _settle(question).duel, _settle(question, reader).duel
        right, wrong = (_said(question, self.answer(question, each)) for each in (RIGHT, reader))
        if true.qualifies is not seen.qualifies:
            return f"the dealer {right[0]} with {ranking_words.a_hand(self.hand(question.holdings[1]))}"
        if true.outcome is not seen.outcome:
            return who_takes(question, question.game.contests[0])
        bets = [f"the {bet}" for bet, other in zip(right[1:], wrong[1:], strict=True) if bet != other]
        return listed(bets) if bets else self.conclusion(question)

    def explain(self, question: Question) -> list[Point]:
        duel, payouts = _settle(question)
        held, against = map(self.hand, question.holdings)
        player, dealer = ranking_words.a_hand(held), ranking_words.a_hand(against)
        if against.category is Category.HIGH_CARD:
            # "Ace high" would not show why one such hand qualifies and another does not.
            dealer = "-".join(map(words.rank_name, against.ranks[:2])) + " high"
        needs = casino.casino_of(question.game).qualifier_name
        verb = "qualifies" if duel.qualifies else "does not qualify"
        points = [Point(f"The dealer {verb} with {dealer}: it takes {needs} or better.")]
        if _compares(question):
            points += super().explain(question)
        else:
            points.append(Point(f"The hands are not compared. The player has {player}.", held.plays))
        if any(len(payout.lines) > 1 for payout in payouts):
            first, second = russian_combinations(held.hole)
            points += [
                Point(f"{place} combination: {line_name(combination.hand).lower()}.", combination.cards)
                for place, combination in (("First", first), ("Second", second))
            ]
        if len({payout.odds for payout in payouts}) == 1 and payouts[0].odds <= 0:
            return [*points, Point(f"Every bet {'loses' if payouts[0].odds else 'pushes'}.")]
        return points + [Point(_tell(payout, player)) for payout in payouts]

    def show(self, question: Question, seat: int) -> Shown:
        shown = super().show(question, seat)
        return shown if _compares(question) else shown._replace(wins="")


def _stakes(question: Question) -> dict[str, Fraction]:
    return casino.stakes(question.game, question.stake, question.raised or None)


def _settle(question: Question, reader: Reader = RIGHT) -> Settlement:
    duel = true_duel(*question.holdings) if reader is RIGHT else reader.duel(*question.holdings)
    return casino.pay_bets(question.game, duel, question.stake, question.raised or None, question.rules)


def _compares(question: Question) -> bool:
    """Whether any bet turns on who has the better hand."""
    bets = casino.casino_of(question.game).bets
    return true_duel(*question.holdings).qualifies or any(bet.unqualified is None for bet in bets)


def _result(bet: str, result: str, amount: str) -> str:
    if result in ("loses", "pushes"):
        return result
    if result not in ("", "wins") or not (result or amount):
        raise ReplyError(f"Say whether the {bet} loses, pushes or wins.")
    if not amount or not (win := read_amount(amount)):
        raise ReplyError(f"Type how much the {bet} wins.")
    return str(win)


def _said(question: Question, reply: str) -> list[str]:
    qualifies, *results = reply.split(", ")
    bets = [
        f"{bet} {result if result in _RESULTS else f'wins {say_amount(Fraction(result))}'}"
        for bet, result in zip(_stakes(question), results, strict=True)
    ]
    return ["qualifies" if qualifies == "yes" else "does not qualify", *bets]


def _tell(payout: Payout, hand: str) -> str:
    bet = f"The {payout.bet}"
    if payout.odds < 0:
        return f"{bet} loses."
    if not payout.odds:
        return f"{bet} pushes: its table does not pay {hand}." if payout.lines else f"{bet} pushes."
    if payout.odds == EVEN_MONEY and not payout.lines:
        return f"{bet} wins even money: {say_amount(payout.net)}."
    return f"{bet} wins. {say_payout(payout)}."


KIND = Settle()
