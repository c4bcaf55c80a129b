import re
from collections.abc import Hashable, Sequence
from fractions import Fraction
from random import Random

from poker_rules import (
    Game,
    Holding,
    Outcome,
    PayTable,
    Settlement,
    Step,
    casino,
)
from poker_rules.bets import Bet
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.amounts import read_amount
from trainer.drills.controls import RESULTS, Control, Form, Option, ReplyError, Spot, Switch, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.planners.high import two_combinations
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.dealing.stakes import draw_stake
from trainer.drills.house import MasteryBar, StakeRange
from trainer.drills.kinds.base import Shown, check_payable
from trainer.drills.kinds.showdown import ShowdownKind
from trainer.drills.narration.bets import explain_bets, qualifying
from trainer.drills.narration.sentences import (
    NOTHING,
    Point,
    with_semicolons,
)
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task, true_duel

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
    name = Text("Settle the bets")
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

    def prompt(self, question: Question) -> Words:
        return Text("Settle the player's bets.")

    def terms(self, question: Question) -> Words:
        return Text("Give each win alone, without its stake.")

    def tables(self, question: Question) -> list[PayTable]:
        return [question.rules.tables[slug] for slug in casino.casino_of(question.game).bet_tables]

    def controls(self, question: Question) -> list[Control]:
        answers = Option("yes", Text("Yes"), "y"), Option("no", Text("No"), "n")
        spots = [Spot(bet.slug, bet.name, bet.slug, int(stake)) for bet, stake in _stakes(question).items()]
        return [Switch("qualifies", Text("Dealer qualifies?"), answers), *spots]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return bar.winner_seconds + bar.money_seconds * len(casino.casino_of(game).bets)

    def read(self, question: Question, form: Form) -> str:
        parts = [single(form, "qualifies")]
        if parts[0] not in ("yes", "no"):
            raise ReplyError(Text("Say whether the dealer qualifies."))
        for bet in _stakes(question):
            parts.append(_result(bet, single(form, bet.slug), single(form, f"{bet.slug}_amount")))
        return ", ".join(parts)

    def parse(self, question: Question, text: str) -> str:
        first, *parts = text.lower().split(";")
        bets = list(_stakes(question))
        if len(parts) != len(bets) or not re.search(r"qualif|\b(yes|no)\b", first):
            example = self.say(question, ", ".join(["yes", *["pushes"] * len(bets[1:]), "20"]))
            raise ReplyError(Phrase('Write it as in "{example}".', example=str(example)))
        replies = ["no" if re.search(r"\bno|n't", first) else "yes"]
        for bet, part in zip(bets, parts, strict=True):
            result = next((result for result in RESULTS if result[:3] in part), "")
            replies.append(_result(bet, result, "".join(re.findall(r"\d[\d ,.]*", part)).strip()))
        return ", ".join(replies)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        duel, payouts = _settle(question, reader)
        nets = [reader.paid(payout) for payout in payouts]
        results = [str(net) if net > 0 else "loses" if net else "pushes" for net in nets]
        return ", ".join(["yes" if duel.qualifies else "no", *results])

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        player, dealer = (holding.hands[0] for holding in holdings)
        qualifies = dealer.value >= casino.casino_of(dealer.game).qualifier
        return qualifies, super().gist(holdings), player.category

    def say(self, question: Question, reply: str) -> Words:
        qualifies, results = _parts(question, reply)
        dealer = Text("Dealer qualifies") if qualifies else Text("Dealer does not qualify")
        return with_semicolons([dealer, *(_briefly(bet, result) for bet, result in results)])

    def conclusion(self, question: Question) -> Words:
        qualifies, results = _parts(question, self.answer(question))
        dealer = Text("the dealer qualifies") if qualifies else Text("the dealer does not qualify")
        return Phrase("{clauses}", clauses=(dealer, *(_clause(bet, result) for bet, result in results)))

    def correction(self, question: Question, reader: Reader) -> Words:
        true, seen = _settle(question).duel, _settle(question, reader).duel
        if true.qualifies is not seen.qualifies:
            hand = self.asked_hand(question, 1)
            if true.qualifies:
                return Phrase("the dealer qualifies with {hand}", hand=hand)
            return Phrase("the dealer does not qualify with {hand}", hand=hand)
        if true.outcome is not seen.outcome:
            return question.narrator.takes(question.game.contests[0])
        right, wrong = (_parts(question, self.answer(question, each))[1] for each in (RIGHT, reader))
        missed = tuple(_clause(*each) for each in right if each not in wrong)
        return Phrase("{clauses}", clauses=missed) if missed else self.conclusion(question)

    def explain(self, question: Question) -> list[Point]:
        duel, payouts = _settle(question)
        player, dealer = question.hands(self.contest(question))
        points = [Point(qualifying(dealer, qualifies=duel.qualifies))]
        if _compares(question):
            points += super().explain(question)
        else:
            unopposed = Phrase("The hands are not compared. The player has {hand}.", hand=player)
            points.append(Point(unopposed, player.plays))
        return points + explain_bets(payouts, player)

    def show(self, question: Question, seat: int) -> Shown:
        shown = super().show(question, seat)
        return shown if _compares(question) else shown._replace(wins=NOTHING)


def _stakes(question: Question) -> dict[Bet, Fraction]:
    staked = casino.stakes(question.game, question.stake, question.raised or None)
    return dict(zip(casino.casino_of(question.game).bets, staked.values(), strict=True))


def _settle(question: Question, reader: Reader = RIGHT) -> Settlement:
    duel = true_duel(*question.holdings) if reader is RIGHT else reader.duel(*question.holdings)
    return casino.pay_bets(question.game, duel, question.stake, question.raised or None, question.rules)


def _compares(question: Question) -> bool:
    """Whether any bet turns on who has the better hand."""
    bets = casino.casino_of(question.game).bets
    return true_duel(*question.holdings).qualifies or any(bet.unqualified is None for bet in bets)


def _result(bet: Bet, result: str, amount: str) -> str:
    if result in ("loses", "pushes"):
        return result
    if result not in ("", "wins") or not (result or amount):
        raise ReplyError(Phrase("Say whether the {bet} loses, pushes or wins.", bet=bet))
    if not amount or not (win := read_amount(amount)):
        raise ReplyError(Phrase("Type how much the {bet} wins.", bet=bet))
    return str(win)


def _parts(question: Question, reply: str) -> tuple[bool, list[tuple[Bet, str]]]:
    """Whether the reply has the dealer qualify, and each bet with its part of the reply."""
    qualifies, *results = reply.split(", ")
    return qualifies == "yes", list(zip(casino.casino_of(question.game).bets, results, strict=True))


def _briefly(bet: Bet, result: str) -> Phrase:
    if result == "loses":
        return Phrase("{bet} loses", bet=bet)
    if result == "pushes":
        return Phrase("{bet} pushes", bet=bet)
    return Phrase("{bet} wins {win:amount}", bet=bet, win=Fraction(result))


def _clause(bet: Bet, result: str) -> Phrase:
    return Phrase("the {bet_result}", bet_result=_briefly(bet, result))


KIND = Settle()
