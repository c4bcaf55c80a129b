"""A table against the dealer, box by box: its terms, a bought game, insurance and the side bet."""

from collections.abc import Iterator

from poker_rules import Outcome, Payout, casino, whole_round
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.words.money import paid
from trainer.drills.narration.bets import explain_bets, explain_combinations, qualifying
from trainer.drills.narration.sentences import NOTHING, Point, paragraph
from trainer.drills.narration.showdowns import DEALER, PLAYER
from trainer.drills.payouts import settle_box
from trainer.drills.question import Question
from trainer.drills.reader import true_duel

BONUS_ON_FIVE = Text("Bonus on the first five cards.")


def limit_terms(question: Question) -> Words:
    half = Text("House rule: up to half of what the {bet} could win.")
    whole = Text("House rule: up to all that the {bet} could win.")
    rule = Phrase(whole if question.rules.full_insurance else half, bet=raise_name(question))
    most = question.rules.maximum_payout
    return paragraph([rule, Phrase("The maximum payout is {most:amount}.", most=most) if most else NOTHING])


def ante_name(question: Question) -> str:
    return question.rules.bet_name(question.game.slug, casino.casino_of(question.game).bets[0])


def raise_name(question: Question) -> str:
    bet = next(bet for bet in casino.casino_of(question.game).bets if bet.is_raise)
    return question.rules.bet_name(question.game.slug, bet)


def compares(box: Question) -> bool:
    """Whether any bet turns on who has the better hand."""
    bets = casino.casino_of(box.game).bets
    return true_duel(*box.holdings).qualifies or any(bet.unqualified is None for bet in bets)


def explain_table(question: Question) -> list[Point]:
    qualifies = true_duel(*question.duels[0].holdings).qualifies
    points = [
        *_bought_game(question),
        Point(qualifying(question.holdings[DEALER].hands[0], qualifies=qualifies)),
    ]
    for seat, box in zip(question.boxes, question.duels, strict=True):
        first, *others = _explain_box(box)
        if question.boxes[1:]:
            first = first._replace(
                text=Phrase("{box}. {point}", box=question.seat_name(seat), point=first.text)
            )
        points += [first, *others]
    return points


def _bought_game(question: Question) -> Iterator[Point]:
    if not question.discards:
        return
    highest, *again = question.discards
    new = question.holes[DEALER][-1]
    yield Point(
        Phrase(
            "The dealer did not qualify. The player gave up the {ante}'s win and paid one ante "
            "to have the {card} replaced.",
            ante=ante_name(question),
            card=highest,
        )
    )
    for card in again:
        yield Point(Phrase("The {card} came, and in this house the same rank is replaced again.", card=card))
    if new.rank == highest.rank:
        yield Point(Phrase("The {card} came, and in this house the same rank stands.", card=new))


def _explain_box(box: Question) -> list[Point]:
    (duel, payouts), seat, (player,) = settle_box(box), box.seats[PLAYER], box.holdings[PLAYER].hands
    if compares(box):
        points = box.narrator.explain(player.contest)
    else:
        points = [
            Point(Phrase("The hands are not compared. The player has {hand}.", hand=player), player.plays)
        ]
    main = payouts[: len(payouts) - bool(seat.insurance) - bool(seat.side)]
    if box.discards and not duel.qualifies:
        both = Text("After a bought game the {ante} is not paid: it pushes, and so does the {bet}.")
        points.append(Point(Phrase(both, ante=ante_name(box), bet=raise_name(box))))
    else:
        points += explain_bets(main, player, alone=main == payouts)
    if seat.insurance:
        points.append(Point(_insurance(box, duel, payouts[len(main)])))
    if seat.side:
        points.append(_side_bet(box, payouts[-1]))
    return points


def _insurance(box: Question, duel: casino.Duel, payout: Payout) -> Phrase:
    if box.discards:
        told = Text("The {bet} wins even money before the game is bought: {win:amount}.")
    elif not duel.qualifies:
        told = Text("The {bet} wins even money, since the dealer does not qualify: {win:amount}.")
    elif duel.outcome is Outcome.PLAYER:
        told = Text("The {bet} loses, since the dealer qualifies and is beaten.")
    else:
        told = Text("The {bet} is returned, since the dealer qualifies and is not beaten.")
    return Phrase(told, bet=payout.bet, win=payout.net)


def _side_bet(box: Question, payout: Payout) -> Point:
    player = box.holdings[PLAYER]
    seen = casino.side_bet_holding(player)
    (hand,) = seen.hands
    if seen.hole != player.hole:
        told = Text("The {bet} is settled on the first five cards. {payout}.")
    elif seen.board != player.board:
        told = Text("The {bet} is settled on the hole cards and the flop. {payout}.")
    else:
        told = Text("The {bet} is settled on the player's hand alone. {payout}.")
    return Point(Phrase(told, bet=payout.bet, payout=paid(payout)), () if seen is player else hand.plays)


def explain_limit(question: Question) -> list[Point]:
    (player,), ante = question.holdings, question.stake
    (hand,) = player.hands
    points = [Point(Phrase("{hand:name}.", hand=hand), hand.plays)]
    if not whole_round.may_insure(player):
        return [*points, Point(Text("Insurance takes three of a kind or better."))]
    win, limit = whole_round.could_win(player, ante), whole_round.limit_for(player, ante)
    points += explain_combinations([win], hand)
    points.append(Point(Phrase("What the {bet} could win. {payout}.", bet=win.bet, payout=paid(win))))
    if not limit:
        return [*points, Point(Text("This hand could win too little to be insured for one ante."))]
    if question.rules.full_insurance:
        runs = Text("All of that may be insured, so insurance runs from {ante:amount} to {limit:amount}.")
    else:
        runs = Text("Half of that may be insured, so insurance runs from {ante:amount} to {limit:amount}.")
    return [*points, Point(Phrase(runs, ante=ante, limit=limit))]
