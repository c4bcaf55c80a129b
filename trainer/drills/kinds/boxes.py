"""What makes the chips of a question against the dealer fair."""

from itertools import chain

from poker_rules import BetError, CardCountError, buy_game, casino, whole_round
from poker_rules.deals import check_deck
from poker_rules.phrases import Phrase, Text
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.narration.showdowns import DEALER, PLAYER
from trainer.drills.question import Question


def check_boxes(question: Question) -> None:
    dealer = question.seats[DEALER]
    if dealer.ante or dealer.raised or dealer.side or dealer.insurance:
        raise BetError(Text("The dealer makes no bet."))
    for box in question.duels:
        seat = box.seats[PLAYER]
        if not (0 < box.stake <= LARGEST and 0 <= seat.side <= LARGEST):
            raise BetError(Phrase("Each bet must be a whole number from 1 to {most:amount}.", most=LARGEST))
        if seat.insurance:
            whole_round.check_insurance(box.holdings[PLAYER], box.stake, seat.insurance)
    if question.discards:
        _check_bought_game(question)


def _check_bought_game(question: Question) -> None:
    game, (*kept, new), (highest, *again) = question.game, question.holes[DEALER], question.discards
    if not casino.casino_of(game).sells_game:
        raise BetError(Phrase("No game can be bought in {game}.", game=game))
    if question.boxes[1:]:
        raise BetError(Text("A game can be bought only where one box plays."))
    check_deck(game, chain(*question.holes, question.discards))
    if highest in buy_game((*kept, highest), (*again, new), question.rules):
        raise CardCountError(
            Phrase("A bought game replaces the dealer's highest card, which is not the {card}.", card=highest)
        )
