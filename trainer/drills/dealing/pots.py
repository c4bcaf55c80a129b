"""Dealing a question about pots: first a showdown, and then chips to suit its cards."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from poker_rules import Contest, PokerError
from trainer.drills.dealing.plans import ClashError, Condition, Order, Plan
from trainer.drills.dealing.search import Search
from trainer.drills.dealing.stakes import Wish, draw_bets, draw_folds
from trainer.drills.kinds import KINDS
from trainer.drills.question import LAST_SEAT, Question, Seat
from trainer.drills.reader import Task

# How many ways of laying the chips are tried on one showdown. An odd chip in the right place is rarer.
_TRIES_FOR_THE_CHIPS, _TRIES_FOR_AN_ODD_CHIP = 4, 16
# With no button, amounts that tied seats can share evenly are drawn after this many others.
_TRIES_AT_ANY_AMOUNT = 2


def anything(question: Question) -> bool:
    return True


class PotSearch:
    """`cards_wanted` rules a showdown out before any chips are tried on it."""

    def __init__(self, search: Search, wish: Wish, cards_wanted: Condition = anything) -> None:
        self.search, self.rng, self.cards_wanted = search, search.rng, cards_wanted
        self.wish = wish.drawn(search.rng, search.level, search.seats)
        self.has_bets = Task.BUILD_POTS in search.kind.tasks
        self.folds = draw_folds(self.rng, search.seats, self.wish) if self.has_bets else 0
        self.showdowns = Search(
            search.game, KINDS["winner"], search.level, search.seats - self.folds, self.rng, search.house
        )

    def run(
        self, contest: Contest, order: Order, tries: int, wanted: Condition = anything
    ) -> Question | None:
        for _ in range(tries):
            with suppress(ClashError):
                plan = order()
                for question in self._with_chips(self._showdown(contest, plan), plan):
                    # A plan about odd chips is the only sort that the chips can spoil.
                    if (not plan.awkward_stake or plan.holds(question)) and wanted(question):
                        return question
        return None

    def _showdown(self, contest: Contest, plan: Plan) -> Question:
        search = self.search
        if Task.COMPARE not in search.kind.tasks:
            seats = (Seat(()),) * self.showdowns.seats
            return Question(
                search.game, search.kind.slug, seats, rules=search.house.rules, level=search.level
            )
        if (showdown := self.showdowns.run(contest, lambda: plan, 1, self.cards_wanted)) is None:
            raise ClashError
        return showdown

    def _with_chips(self, showdown: Question, plan: Plan) -> Iterator[Question]:
        """Fair questions with these cards."""
        rng, game, kind, level = self.rng, self.search.game, self.search.kind, self.search.level
        for attempt in range(_TRIES_FOR_AN_ODD_CHIP if plan.awkward_stake else _TRIES_FOR_THE_CHIPS):
            seats, chip, pot = showdown.seats, 1, 0
            if self.has_bets:
                even = not (game.has_button or plan.awkward_stake) and attempt >= _TRIES_AT_ANY_AMOUNT
                seats, chip = self._seats(showdown, plan.awkward_stake, even)
            else:
                stakes = self.search.house.stakes
                pot, _ = kind.draw_stakes(rng, game, stakes, max(level, 2) if plan.awkward_stake else level)
            button = self._button(showdown, seats) if game.has_button else LAST_SEAT
            laid = replace(showdown, kind=kind.slug, seats=seats, stake=pot, chip=chip, button=button)
            try:
                kind.check(question := laid.read_as(showdown.holdings))
            except PokerError:
                continue
            yield question

    def _button(self, showdown: Question, seats: tuple[Seat, ...]) -> int:
        if self.wish.button_parts_a_tie and (tied := max(showdown.winners.values(), key=len))[1:]:
            live = [number for number, seat in enumerate(seats) if not seat.folded]
            return self.rng.randrange(live[tied[0]], live[tied[-1]])
        return self.rng.randrange(len(seats))

    def _seats(self, showdown: Question, awkward: bool, even: bool) -> tuple[tuple[Seat, ...], int]:
        """The live seats keep their order, and the folded ones sit anywhere among them."""
        rng, live = self.rng, len(showdown.seats)
        bets = draw_bets(rng, self.search.level, live, self.folds, self.wish, awkward=awkward, even=even)
        # A tied short stack may share only the main pot, which an even number of seats never makes odd.
        order = _shortest_first(rng, showdown, Wish() if awkward else self.wish)
        put_in = dict(zip(order, bets.live, strict=True))
        seats = [seat._replace(put_in=put_in[number]) for number, seat in enumerate(showdown.seats)]
        for amount in bets.folded:
            seats.insert(rng.randint(0, len(seats)), Seat((), amount, folded=True))
        return tuple(seats), bets.chip


def _shortest_first(rng: Random, showdown: Question, wish: Wish) -> list[int]:
    """The seats in order of their stacks."""
    seats = rng.sample(range(len(showdown.seats)), len(showdown.seats))
    if not showdown.holdings:
        return seats
    if wish.short_stack_wins:
        winner = rng.choice([seat for winners in showdown.winners.values() for seat in winners])
        seats.sort(key=lambda seat: seat != winner)
    if wish.lows_are_short:
        seats.sort(key=lambda seat: not all(hand.value for hand in showdown.holdings[seat].hands))
    return seats
