"""A whole deal, judged and laid out for the checker and the lessons."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from poker_rules import Cards, Game, Hand, Holding, Payout, Rules, settle, share_pot, showdown, side_bet
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.russian import russian_combinations
from poker_rules.words.facts import Combination
from poker_rules.words.money import paid
from poker_rules.words.table import board_names, plays_as
from trainer.drills.narration.bets import qualifying
from trainer.drills.narration.pots import share_of
from trainer.drills.narration.sentences import headline, with_semicolons
from trainer.drills.narration.showdowns import DEALER, PLAYER, Narrator, seat_name


class Stakes(NamedTuple):
    """The money to work out, in the games that have it. Nothing is said of a stake of 0."""

    ante: int = 0
    side: int = 0
    pot: int = 0


class Call(NamedTuple):
    text: Hand | Words
    cards: Cards = ()


class Seat(NamedTuple):
    name: Words
    hole: Cards
    plays: Cards
    calls: list[Call]
    honours: list[Words]


class Verdict(NamedTuple):
    headline: Words
    reasons: list[Words]
    # Each bet or share of the pot, with what becomes of it.
    money: list[tuple[Words, Words]]
    seats: list[Seat]
    # Each board with its name, the top one first.
    boards: list[tuple[Words, Cards]]
    board_plays: Cards


def verdict_on(
    game: Game,
    hands: Mapping[int, Cards],
    boards: Sequence[Cards],
    rules: Rules,
    stakes: Stakes,
    *,
    lift_high: bool = True,
) -> Verdict:
    """`hands` is keyed by place at the table, from 0. Without `lift_high`, only a low is lifted."""
    result = showdown(game, hands.values(), rules=rules, boards=boards)
    narrator = Narrator(result, list(hands))
    lifted = [contest for contest in game.contests if lift_high or contest.ranking.low]
    seats = [
        Seat(
            seat_name(game, place),
            holding.hole,
            tuple(card for contest in lifted for card in holding.hand(contest).plays),
            list(_calls(holding, on_a_bet=place == PLAYER and stakes.ante > 0)),
            _honours(narrator, seat),
        )
        for seat, (place, holding) in enumerate(zip(hands, result.seats, strict=True))
    ]
    winning = [
        result.hands(contest)[seat].plays for contest in lifted for seat in result.winners[contest.name]
    ]
    board = result.seats[0].board
    title, reasons = _headline(narrator), list(_reasons(narrator))
    money = list(_shares(narrator, stakes.pot))
    if game.casino and list(hands) == [PLAYER, DEALER] and stakes.ante:
        raised = game.casino.raises[0]
        duel, payouts = settle(
            game, hands[PLAYER], hands[DEALER], board, ante=stakes.ante, raised=raised, rules=rules
        )
        reasons.insert(0, qualifying(result.seats[DEALER].hands[0], qualifies=duel.qualifies))
        if not duel.qualifies:
            title = Text("The dealer does not qualify")
        money += [(_staked(each), paid(each)) for each in payouts]
    if game.casino and PLAYER in hands and stakes.side:
        payout = side_bet(game, hands[PLAYER], board, stake=stakes.side, rules=rules)
        money.append(
            (_staked(payout, on_the_flop=game.casino.side_bet.board_cards < game.board), paid(payout))
        )
    named = list(zip(board_names(game), result.seats[0].boards, strict=True))
    return Verdict(title, reasons, money, seats, named, sum(winning, ()))


def _calls(holding: Holding, *, on_a_bet: bool) -> Iterator[Call]:
    game = holding.game
    for hand in holding.hands:
        # Where the lifted cards cannot show it alone, those that play are laid out beside the call.
        yield Call(hand, hand.plays if game.board or game.is_split else ())
        for stand_in in hand.stand_ins:
            yield Call(plays_as(stand_in))
    if on_a_bet and game.casino and any(bet.pays_second_combination for bet in game.casino.bets):
        for second in russian_combinations(holding.hole)[1:]:
            yield Call(Phrase("Second combination: {line:bare}", line=Combination(second.hand)), second.cards)


def _honours(narrator: Narrator, seat: int) -> list[Words]:
    if len(narrator.places) == 1 or not (badge := narrator.badge(seat)):
        return []
    # The better hand need not win: the dealer may not qualify.
    alone = (seat,) in narrator.winners.values()
    return [Text("Better hand") if narrator.game.casino and alone else badge]


def _headline(narrator: Narrator) -> Words:
    if len(narrator.places) > 1:
        return headline(narrator.outcome())
    return with_semicolons(Phrase("{hand:name}", hand=hand) for hand in narrator.result.seats[0].hands)


def _reasons(narrator: Narrator) -> Iterator[Words]:
    for contest in narrator.game.contests if len(narrator.places) > 1 else ():
        reason = narrator.reason(contest)
        # Where nobody qualifies, the reason names the contest itself.
        labelled = narrator.game.is_split and narrator.winners[contest.name]
        yield Phrase("{contest:capital}: {reason}", contest=contest, reason=reason) if labelled else reason


def _staked(payout: Payout, *, on_the_flop: bool = False) -> Phrase:
    if on_the_flop:
        return Phrase("{bet} of {stake:amount}, on the flop", bet=payout.bet, stake=payout.stake)
    return Phrase("{bet} of {stake:amount}", bet=payout.bet, stake=payout.stake)


def _shares(narrator: Narrator, pot: int) -> Iterator[tuple[Words, Words]]:
    game = narrator.game
    if not (pot and game.is_split and len(narrator.places) > 1):
        return
    shares = share_pot(pot, narrator.winners)
    if shares.uneven_tie and not game.has_button:
        return
    for seat in shares.seats:
        yield seat_name(game, narrator.places[seat]), share_of(narrator, shares, pot, seat)
