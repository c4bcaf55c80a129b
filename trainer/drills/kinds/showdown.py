"""What the kinds with several seats share: how they are dealt, and how a showdown is told."""

from collections.abc import Hashable, Sequence
from functools import partial
from random import Random

from poker_rules import Game, Holding, Step, judge, words
from poker_rules.showdowns import Seats
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Kind, Point, Shown, listed, why_no_low, wild_points
from trainer.drills.dealing.plans import Order, contest, low_contest, weighted
from trainer.drills.question import Question
from trainer.drills.reader import Reader, Task

# How often, at each level, a showdown turns on each step.
_HIGH_STEPS = {
    Step.CATEGORY: (50, 24, 6),
    Step.RANK: (30, 26, 14),
    Step.KICKER: (10, 32, 54),
    Step.TIE: (10, 18, 26),
}
_LOW_STEPS = {None: (35, 20, 6), Step.RANK: (40, 25, 10), Step.KICKER: (10, 30, 50), Step.TIE: (15, 25, 34)}
_ABOUT_LOW = 0.7


class ShowdownKind(Kind):
    def tasks(self, game: Game) -> set[Task]:
        return {Task.COMPARE, Task.FIND_LOW, Task.COMPARE_LOWS} if game.low else {Task.COMPARE}

    def order(self, rng: Random, game: Game, level: int) -> Order:
        if game.low and rng.random() < _ABOUT_LOW:
            lows = [(odds[level - 1], partial(low_contest, rng, step)) for step, odds in _LOW_STEPS.items()]
            return weighted(rng, lows)
        return weighted(
            rng, [(odds[level - 1], partial(contest, rng, game, step)) for step, odds in _HIGH_STEPS.items()]
        )

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        high = standards.winner_seconds + standards.further_seat_seconds * (seats - 2)
        return high + standards.low_seconds * game.low

    def gist(self, hands: Sequence[Holding]) -> Hashable:
        result = judge(hands)
        return result.high, result.low

    def correction(self, question: Question, reader: Reader) -> str:
        result, parts = question.result, []
        if reader.high_winners(question.hands) != result.high:
            parts.append(who_takes(question, result.high, "high"))
        if question.game.low and reader.low_winners(question.hands) != result.low:
            parts.append(who_takes(question, result.low, "low"))
        return ", and ".join(parts) or self.conclusion(question)

    def explain(self, question: Question) -> list[Point]:
        result, low_game = question.result, question.game.low
        winner = question.hands[result.high[0]]
        points = [Point(_takes(question, result.high, "high", words.a_hand(winner.strength)), winner.five)]
        for seat in result.high:
            points += wild_points(question.hands[seat], f"In seat {seat + 1}" if result.high[1:] else "")
        if decision := result.high_decision:
            points.append(Point(_against(question, result.high, words.say_decision(decision), high=True)))
        return points + self._explain_low(question) if low_game else points

    def _explain_low(self, question: Question) -> list[Point]:
        result = question.result
        if not result.low:
            return [Point(why_no_low(question))]
        winner = question.hands[result.low[0]]
        low = words.spell(winner.low or ())
        points = [Point(_takes(question, result.low, "low", low), winner.low_five)]
        if not (decision := result.low_decision):
            points.append(Point("No other seat has a low."))
        elif decision.step is not Step.TIE:
            points.append(Point(_against(question, result.low, words.say_decision(decision), high=False)))
        return points

    def show(self, question: Question, seat: int) -> Shown:
        hand, result = question.hands[seat], question.result
        high, low = seat in result.high, seat in result.low
        call = words.call_high(hand.strength)
        if not question.game.low:
            shares = "Ties" if question.game.casino else "Splits"
            return Shown((call,), hand.five, (shares if result.high[1:] else "Wins") if high else "")
        plays = (hand.five if high or not low else ()) + (hand.low_five if low else ())
        wins = "High and low" if high and low else "High" if high else "Low" if low else ""
        if {*result.high, *result.low} == {seat}:
            wins = "Scoops"
        return Shown((call, words.call_low(hand.low)), tuple(dict.fromkeys(plays)), wins)


def name_seats(question: Question, seats: Seats) -> str:
    """As in "Seats 1 and 3" or "The dealer"."""
    if question.game.casino:
        return words.sentence(listed([f"the {question.seat_name(seat).lower()}" for seat in seats]))
    return f"Seat{'s' if seats[1:] else ''} {listed([str(seat + 1) for seat in seats])}"


def who_takes(question: Question, seats: Seats, half: str) -> str:
    """As in "seat 2 wins", "seats 1 and 3 split low" or "the player and the dealer tie"."""
    if not seats:
        return "there is no low"
    verb = ("tie" if question.game.casino else "split") if seats[1:] else "wins"
    return f"{name_seats(question, seats).lower()} {verb}{f' {half}' if question.game.low else ''}"


def _takes(question: Question, seats: Seats, half: str, hand: str) -> str:
    return words.sentence(f"{who_takes(question, seats, half)} with {hand}.")


def _against(question: Question, winners: Seats, decided: str, high: bool) -> str:
    """The deciding step, naming the runner-up where there is more than one it could be."""
    others = {seat: hand for seat, hand in enumerate(question.hands) if seat not in winners}
    if winners[2:]:
        return decided.replace("Both", "All", 1) + "."
    if winners[1:] or len(others) < 2:
        return f"{decided}."
    if high:
        rival = max(others, key=lambda seat: others[seat].strength)
    else:
        rival = min((hand.low, seat) for seat, hand in others.items() if hand.low)[1]
    return f"Seat {rival + 1} comes closest. {decided}."
