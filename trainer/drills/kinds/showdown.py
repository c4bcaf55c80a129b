"""What the kinds with several seats share: how they are dealt, timed and explained."""

from collections.abc import Hashable, Sequence

from poker_rules import Contest, Game, Holding, judge
from poker_rules.phrases import Words
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.base import MOST_SEATS, Kind, Shown
from trainer.drills.narration.sentences import (
    Point,
    with_and,
)
from trainer.drills.question import Question
from trainer.drills.reader import Reader, Task


class ShowdownKind(Kind):
    tasks = frozenset({Task.COMPARE})

    def contests(self, game: Game) -> tuple[Contest, ...]:
        return game.contests

    def seat_range(self, game: Game) -> range:
        return range(2, 1 + (2 if game.casino else min(MOST_SEATS, game.most_seats)))

    def order(self, planner: Planner, level: int) -> Order:
        return planner.to_compare(level)

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        first = bar.winner_seconds + bar.further_seat_seconds * (seats - 2)
        return first + bar.low_seconds * len(game.contests[1:])

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        return tuple(judge(holdings).winners.values())

    def correction(self, question: Question, reader: Reader) -> Words:
        seen = reader.showdown(question)
        wrong = [each for each in question.game.contests if seen[each.name] != question.winners[each.name]]
        return with_and(map(question.narrator.takes, wrong)) if wrong else self.conclusion(question)

    def explain(self, question: Question) -> list[Point]:
        return [point for contest in question.game.contests for point in question.narrator.explain(contest)]

    def show(self, question: Question, seat: int) -> Shown:
        hands, winners = question.holdings[seat].hands, question.winners
        won = [hand for hand in hands if seat in winners[hand.contest.name]]
        plays = won[0].plays if won else hands[0].plays
        plays += tuple(card for hand in won[1:] for card in hand.plays if card not in plays)
        return Shown(hands, plays, question.narrator.badge(seat), question.narrator.calls(seat))
