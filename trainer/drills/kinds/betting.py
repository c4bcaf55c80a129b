"""What the kinds share in which the seats have put in different amounts."""

from random import Random

from poker_rules import BetError, CardCountError, Game
from poker_rules.betting import SeatBetError, check_betting
from poker_rules.deals import check_deal
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.kinds.base import MOST_SEATS, Kind
from trainer.drills.narration.sentences import NOTHING
from trainer.drills.question import Question

_SEATS_BY_LEVEL = ((3,), (3, 4, 4, 5), (5, 6, 6))


class BettingKind(Kind):
    def offered(self, game: Game) -> bool:
        return not game.casino

    def seat_range(self, game: Game) -> range:
        """It takes three to make a side pot."""
        return range(3, 1 + min(MOST_SEATS, game.most_seats))

    def seat_count(self, rng: Random, game: Game, level: int) -> int:
        return min(rng.choice(_SEATS_BY_LEVEL[level - 1]), game.most_seats)

    def needs_cards(self, question: Question) -> bool:
        return True

    def check(self, question: Question) -> None:
        seats = question.seats
        if len(seats) not in self.seat_range(question.game):
            raise CardCountError(self._takes_other_seats(question))
        if not question.has_bets:
            raise BetError(Phrase('"{kind}" questions need what each seat put in.', kind=self))
        folded = [number for number, seat in enumerate(seats) if seat.folded]
        check_betting(question.betting.put_in, folded, chip=question.chip, button=question.button)
        for number, seat in enumerate(seats, 1):
            if seat.put_in > LARGEST:
                raise SeatBetError(
                    Phrase("Seat {seat} put in more than {most:amount}.", seat=number, most=LARGEST)
                )
            if seat.folded and seat.cards:
                raise SeatBetError(Phrase("Seat {seat} has folded, so it shows no cards.", seat=number))
        if not question.pots.pots:
            raise BetError(Text("Only one seat has put anything in, so there is no pot."))
        if self.needs_cards(question):
            hands = [None if seat.folded else seat.cards for seat in seats]
            check_deal(question.game, hands, boards=question.boards)

    def unaccounted(self, question: Question, total: int) -> Words:
        """The objection to amounts that add up to this."""
        on_table = sum(question.betting.put_in)
        if total == on_table:
            return NOTHING
        return Phrase(
            "Your amounts add up to {total:amount}, but the seats put in {on_table:amount}.",
            total=total,
            on_table=on_table,
        )
