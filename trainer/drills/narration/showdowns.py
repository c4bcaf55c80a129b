"""A showdown: who takes each contest, with what, and why."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from poker_rules import Contest, Game, Hand, Showdown, Step
from poker_rules.cards import ACE, LOW_ACE
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rankings.base import LARGEST_HAND
from poker_rules.showdowns import Seats
from poker_rules.words.calls import call_among
from poker_rules.words.deciding import decided
from trainer.drills.narration.hands import why_no_low, wilds_play
from trainer.drills.narration.remarks import how_it_is_read, no_qualifier, why_it_loses
from trainer.drills.narration.sentences import NOTHING, Point, sentence, with_and, with_semicolons

# The seats of a game against the dealer.
PLAYER, DEALER = 0, 1


@cache
def seat_name(game: Game, seat: int) -> Words:
    if game.casino:
        return Text("Dealer") if seat == DEALER else Text("Player")
    return Phrase("Seat {seat}", seat=seat + 1)


class Narrator:
    """Seats count from 0 among those dealt in. If others are empty, `places` says where these sit."""

    def __init__(self, result: Showdown, places: Sequence[int] = ()) -> None:
        self.result = result
        self.game = result.seats[0].game
        self.winners = result.winners
        self.places = places or range(len(result.seats))

    def number(self, seat: int) -> int:
        """As people count it."""
        return self.places[seat] + 1

    def numbers(self, seats: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self.number, seats))

    def who(self, seats: Seats) -> Words:
        """As in "seats 1 and 3" or "the dealer"."""
        if self.game.casino and seats[1:]:
            return Text("the player and the dealer")
        if self.game.casino:
            return Text("the dealer") if self.places[seats[0]] == DEALER else Text("the player")
        if seats[1:]:
            return Phrase("seats {seats}", seats=self.numbers(seats))
        return Phrase("seat {seat}", seat=self.number(seats[0]))

    def takes(self, contest: Contest, seats: Seats = ()) -> Words:
        """As in "seat 2 wins" or "seats 1 and 3 split low". The seats are the true winners unless given."""
        if not (seats := seats or self.winners[contest.name]):
            return Phrase("there is no {contest}", contest=contest)
        if self.game.casino and seats[1:]:
            return Text("the player and the dealer tie")
        who = self.who(seats)
        if not self.game.is_split:
            return Phrase("{who} split", who=who) if seats[1:] else Phrase("{who} wins", who=who)
        if seats[1:]:
            return Phrase("{who} split {contest}", who=who, contest=contest)
        return Phrase("{who} wins {contest}", who=who, contest=contest)

    def outcome(self) -> Words:
        """Of every contest, as a clause."""
        first, *others = self.winners.values()
        if others and len(first) == 1 and all(seats == first for seats in others):
            return Phrase("{who} scoops", who=self.who(first))
        return with_and(map(self.takes, self.game.contests))

    def badge(self, seat: int) -> Words:
        """What a seat wins, in a word or two."""
        won = tuple([contest for contest in self.game.contests if seat in self.winners[contest.name]])
        if not won:
            return NOTHING
        if all(seats in ((seat,), ()) for seats in self.winners.values()):
            return Text("Scoops") if self.game.is_split else Text("Wins", "a seat")
        if self.game.is_split:
            return Phrase("{contests:capital}", contests=won)
        return Text("Ties") if self.game.casino else Text("Splits")

    def calls(self, seat: int) -> tuple[Words, ...]:
        """A seat's call in each contest, with what differs if another seat has the same."""
        contests = map(self.result.hands, self.game.contests)
        return tuple([call_among(hands[seat], hands) for hands in contests])

    def explain(self, contest: Contest) -> list[Point]:
        hands, winners = self.result.hands(contest), self.winners[contest.name]
        if not winners:
            return [Point(self.reason(contest))]
        best = hands[winners[0]]
        points = [
            Point(Phrase("{wins:capital} with {hand}.", wins=self.takes(contest), hand=best), best.plays)
        ]
        for seat in winners:
            if hands[seat].stand_ins:
                wilds = wilds_play(hands[seat])
                located = Phrase("In seat {seat}, {wilds_play}.", seat=self.number(seat), wilds_play=wilds)
                points.append(Point(located if winners[1:] else sentence(wilds)))
        # A five-card low was spelt out rank by rank just above, so a tie leaves nothing to add.
        if not (contest.ranking.low and contest.ranking.fewest == contest.ranking.size and winners[1:]):
            points.append(Point(self.reason(contest)))
        return [*points, *map(Point, self.remarks(contest))]

    def remarks(self, contest: Contest) -> Iterator[Words]:
        """Where a rule bears on the two hands that decide a contest, or on another that looks better."""
        hands = self.result.hands(contest)
        ranked = sorted(range(len(hands)), key=lambda seat: -hands[seat].value)
        for seat in ranked[:2]:
            if clauses := how_it_is_read(hands[seat]):
                where = (
                    Text("For {who}, {remarks}.") if self.game.casino else Text("In seat {seat}, {remarks}.")
                )
                yield Phrase(
                    where, who=self.who((seat,)), seat=self.number(seat), remarks=with_semicolons(clauses)
                )
        best = hands[ranked[0]]
        if allowed := no_qualifier(best):
            yield sentence(allowed)
        # Among seven cards, nearly every hand has low ones that are paired.
        if contest.ranking.low and self.game.most_cards <= LARGEST_HAND:
            lowest = min(ranked, key=lambda seat: _at_a_glance(hands[seat]))
            why = why_it_loses(hands[lowest])
            if why and lowest in ranked[2:] and hands[lowest].category is not best.category:
                yield Phrase("Seat {seat} looks lower, but {why}.", seat=self.number(lowest), why=why)

    def reason(self, contest: Contest) -> Words:
        """What decided a contest, naming the runner-up where there is more than one it could be."""
        hands, winners = self.result.hands(contest), self.winners[contest.name]
        if not winners:
            return why_no_low(hands)
        if not (decision := self.result.decision(contest)):
            return Phrase("No other seat has a {contest}.", contest=contest)
        why = decided(hands[0].ranking, decision, hands=len(winners))
        if decision.step is Step.TIE or len(hands) == 2:
            return sentence(why)
        closest = max(
            (seat for seat in range(len(hands)) if seat not in winners), key=lambda at: hands[at].value
        )
        return Phrase("Seat {seat} comes closest. {why}.", seat=self.number(closest), why=why)


def _at_a_glance(hand: Hand) -> list[int]:
    """A low's ranks from the top down, with the ace low and no thought for pairs or suits."""
    ranks = sorted([LOW_ACE if card.rank == ACE else card.rank for card in hand.cards])
    return ranks[: hand.ranking.size][::-1]
