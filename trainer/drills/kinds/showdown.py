"""What the kinds with several seats share: how they are dealt, and how a showdown is told."""

from collections.abc import Hashable, Sequence

from poker_rules import Contest, Game, Holding, Step, judge, ranking_words, words
from poker_rules.showdowns import Seats
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.house import Standards
from trainer.drills.kinds.base import MOST_SEATS, Kind, Point, Shown, listed, why_no_low, wild_points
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

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        first = standards.winner_seconds + standards.further_seat_seconds * (seats - 2)
        return first + standards.low_seconds * len(game.contests[1:])

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        return tuple(judge(holdings).winners.values())

    def correction(self, question: Question, reader: Reader) -> str:
        seen = reader.showdown(question)
        wrong = [each for each in question.game.contests if seen[each.name] != question.winners[each.name]]
        return ", and ".join(who_takes(question, contest) for contest in wrong) or self.conclusion(question)

    def explain(self, question: Question) -> list[Point]:
        return [point for contest in question.game.contests for point in _explain(question, contest)]

    def show(self, question: Question, seat: int) -> Shown:
        hands, winners = question.holdings[seat].hands, question.winners
        won = [hand for hand in hands if seat in winners[hand.contest.name]]
        plays = won[0].plays if won else hands[0].plays
        plays += tuple(card for hand in won[1:] for card in hand.plays if card not in plays)
        if not won:
            wins = ""
        elif all(seats in ((seat,), ()) for seats in winners.values()):
            wins = "Scoops" if question.game.is_split else "Wins"
        elif question.game.is_split:
            wins = words.sentence(listed([hand.contest.name for hand in won]))
        else:
            wins = "Ties" if question.game.casino else "Splits"
        return Shown(tuple(map(ranking_words.call, hands)), plays, wins)


def name_seats(question: Question, seats: Seats) -> str:
    """As in "Seats 1 and 3" or "The dealer"."""
    if question.game.casino:
        return words.sentence(listed([f"the {question.seat_name(seat).lower()}" for seat in seats]))
    return f"Seat{'s' if seats[1:] else ''} {listed([str(seat + 1) for seat in seats])}"


def who_takes(question: Question, contest: Contest, seats: Seats = ()) -> str:
    """As in "seat 2 wins" or "seats 1 and 3 split low". The seats are the true winners unless given."""
    if not (seats := seats or question.winners[contest.name]):
        return f"there is no {contest.name}"
    verb = ("tie" if question.game.casino else "split") if seats[1:] else "wins"
    takes = f"{name_seats(question, seats).lower()} {verb}"
    return f"{takes} {contest.name}" if question.game.is_split else takes


def _explain(question: Question, contest: Contest) -> list[Point]:
    hands, winners = question.hands(contest), question.winners[contest.name]
    if not winners:
        return [Point(why_no_low(question, contest))]
    best = hands[winners[0]]
    points = [
        Point(
            words.sentence(f"{who_takes(question, contest)} with {ranking_words.a_hand(best)}."), best.plays
        )
    ]
    for seat in winners:
        points += wild_points(hands[seat], f"In seat {seat + 1}" if winners[1:] else "")
    if not (decision := question.result.decision(contest)):
        points.append(Point(f"No other seat has a {contest.name}."))
    # A low was spelt out rank by rank just above, so a tie leaves nothing to add.
    elif not (contest.ranking.low and decision.step is Step.TIE):
        decided = ranking_words.wording(best.ranking).say_decision(decision)
        points.append(Point(_against(question, contest, decided)))
    return points


def _against(question: Question, contest: Contest, decided: str) -> str:
    """The deciding step, naming the runner-up where there is more than one it could be."""
    winners = question.winners[contest.name]
    others = {seat: hand.value for seat, hand in enumerate(question.hands(contest)) if seat not in winners}
    if winners[2:]:
        return decided.replace("Both", "All", 1) + "."
    if winners[1:] or len(others) < 2:
        return f"{decided}."
    return f"Seat {max(others, key=lambda seat: others[seat]) + 1} comes closest. {decided}."
