"""A whole deal, judged and laid out for the checker and the lessons."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from poker_rules import Cards, Game, Hand, Holding, Payout, Rules, casino, share_pot, showdown, side_bet
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.russian import russian_combinations
from poker_rules.whole_round import limit_for, pay_insurance
from poker_rules.words.facts import Combination
from poker_rules.words.money import paid
from poker_rules.words.table import board_names, plays_as
from trainer.drills.narration.bets import bought_late, qualifying
from trainer.drills.narration.hands import remarks_on
from trainer.drills.narration.pots import share_of
from trainer.drills.narration.sentences import NOTHING, headline, paragraph, with_semicolons
from trainer.drills.narration.showdowns import DEALER, PLAYER, Narrator, seat_name


class Stakes(NamedTuple):
    """The money to work out, in the games that have it. Nothing is said of a stake of 0."""

    ante: int = 0
    side: int = 0
    pot: int = 0
    insurance: int = 0
    # Whether to say what the hand may be insured for.
    with_limit: bool = False


class Call(NamedTuple):
    text: Words
    cards: Cards = ()
    # In a split game, the hand to draw apart from the seat's others.
    apart: Hand | None = None
    label: Words = NOTHING


class Spread(NamedTuple):
    """A seat's or a board's cards. Those that play are lifted or, in a split game, marked by contest."""

    cards: Cards = ()
    lifted: Cards = ()
    marked: Sequence[Hand] = ()


class Seat(NamedTuple):
    name: Words
    # It has no cards once it has folded.
    hole: Spread = Spread()
    calls: Sequence[Call] = ()
    honours: Sequence[Words] = ()
    put_in: int = 0
    has_button: bool = False


class Verdict(NamedTuple):
    headline: Words
    reasons: list[Words]
    # Each bet or share of the pot, with what becomes of it.
    money: list[tuple[Words, Words]]
    seats: list[Seat]
    # Each board with its name, the top one first.
    boards: list[tuple[Words, Spread]]


def verdict_on(
    game: Game,
    hands: Mapping[int, Cards],
    boards: Sequence[Cards],
    rules: Rules,
    stakes: Stakes,
    *,
    bought: bool = False,
) -> Verdict:
    """`hands` is keyed by place at the table, from 0. After a `bought` game the dealer's is the new one."""
    result = showdown(game, hands.values(), rules=rules, boards=boards)
    narrator = Narrator(result, list(hands))
    seats = [
        Seat(
            seat_name(game, place),
            _spread(game, holding.hole, holding.hands),
            list(_calls(holding, narrator.calls(seat), on_a_bet=place == PLAYER and stakes.ante > 0)),
            _honours(narrator, seat),
        )
        for seat, (place, holding) in enumerate(zip(hands, result.seats, strict=True))
    ]
    winning = [result.hands(each)[seat] for each in game.contests for seat in result.winners[each.name]]
    board = result.seats[0].board
    title, reasons = _headline(narrator), list(_reasons(narrator))
    money = list(_shares(narrator, stakes.pot))
    if game.casino and list(hands) == [PLAYER, DEALER] and stakes.ante:
        duel = casino.duel(*result.seats)
        payouts = casino.pay_bets(
            game, duel, stakes.ante, game.casino.raises[0], rules, bought=bought
        ).payouts
        if stakes.insurance:
            payouts += (pay_insurance(game, duel, stakes.insurance, rules, bought=bought),)
        reasons.insert(0, qualifying(result.seats[DEALER].hands[0], qualifies=duel.qualifies))
        if not duel.qualifies:
            title = Text("The dealer does not qualify")
        money += [(_staked(each), paid(each)) for each in payouts]
    if stakes.with_limit and (limit := limit_for(result.seats[PLAYER], stakes.ante)):
        reasons.append(
            Phrase(
                "This hand may be insured for {least:amount} to {most:amount}.", least=stakes.ante, most=limit
            )
        )
    if game.casino and (bet := game.casino.side_bet) and PLAYER in hands and stakes.side:
        payout = side_bet(game, hands[PLAYER], board, stake=stakes.side, rules=rules)
        if sixth := hands[PLAYER][len(casino.side_bet_holding(result.seats[PLAYER]).hole) :]:
            reasons.append(bought_late(sixth[0]))
        money.append((_staked(payout, on_the_flop=bet.board_cards < game.board), paid(payout)))
    spreads = [_spread(game, cards, winning) for cards in result.seats[0].boards]
    return Verdict(title, reasons, money, seats, list(zip(board_names(game), spreads, strict=True)))


def _spread(game: Game, cards: Cards, hands: Sequence[Hand]) -> Spread:
    if game.is_split:
        return Spread(cards, marked=hands)
    return Spread(cards, lifted=tuple(card for hand in hands for card in hand.plays))


def _calls(holding: Holding, called: Sequence[Words], *, on_a_bet: bool) -> Iterator[Call]:
    game = holding.game
    for hand, call in zip(holding.hands, called, strict=True):
        if game.is_split:
            # "No low" names its contest already.
            label = Phrase("{contest:capital}", contest=hand.contest) if hand.value else NOTHING
            yield Call(call, apart=hand, label=label)
        else:
            # The lifted cards of a board are the winner's, so each seat's five are laid out by its call.
            yield Call(call, hand.plays if game.board else ())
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
    for contest in narrator.game.contests:
        winners, (hand, *rivals) = narrator.winners[contest.name], narrator.result.hands(contest)
        if not winners:
            # This reason names the contest itself.
            yield narrator.reason(contest)
            continue
        if rivals:
            reason = paragraph([narrator.reason(contest), *narrator.remarks(contest)])
        else:
            reason = paragraph(cast(Words, point.text) for point in remarks_on(hand))
        if reason and narrator.game.is_split:
            yield Phrase("{contest:capital}: {reason}", contest=contest, reason=reason)
        elif reason:
            yield reason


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
