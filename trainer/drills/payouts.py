"""The bets that lie on a table against the dealer, and what a reader pays on each."""

from poker_rules import Payout, casino
from poker_rules.bets import INSURANCE, Bet, SideBet
from poker_rules.phrases import Phrase
from trainer.drills.controls import Spot
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, true_duel


def spots(question: Question) -> list[Spot]:
    """Every bet of every box, in the order in which they are settled. An Ante bonus has no stake."""
    return [
        Spot(
            f"{bet.slug}_{seat}" if seat else bet.slug,
            Phrase("{bet}", bet=question.rules.bet_name(question.game.slug, bet)),
            bet.slug,
            stake,
            seat,
            question.rules.chips,
        )
        for seat, box in zip(question.boxes, question.duels, strict=True)
        for bet, stake in _staked(box)
    ]


def _staked(box: Question) -> list[tuple[Bet | SideBet, int]]:
    bets, seat = casino.casino_of(box.game), box.seats[0]
    stakes = map(int, casino.stakes(box.game, box.stake, box.raised or None).values())
    staked: list[tuple[Bet | SideBet, int]] = list(zip(bets.bets, stakes, strict=True))
    if bets.ante_bonus:
        staked.append((bets.ante_bonus, 0))
    if seat.insurance:
        staked.append((INSURANCE, seat.insurance))
    if seat.side:
        staked.append((casino.side_bet_of(box.game), seat.side))
    return staked


def settle_box(box: Question, reader: Reader = RIGHT) -> casino.Settlement:
    """Of a question of one box. It has a payout for each of the box's spots."""
    duel = true_duel(*box.holdings) if reader is RIGHT else reader.duel(*box.holdings)
    payouts, seat = reader.bets(box, duel), box.seats[0]
    if seat.insurance:
        payouts += (reader.insurance(box, duel),)
    if seat.side:
        payouts += (reader.side_bet(box.holdings[0], seat.side),)
    return casino.Settlement(duel, payouts)


def all_payouts(question: Question, reader: Reader = RIGHT) -> list[Payout]:
    """One for each of the question's spots."""
    return [payout for box in question.duels for payout in settle_box(box, reader).payouts]
