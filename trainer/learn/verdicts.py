"""A whole deal, judged and put into words for showing."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from poker_rules import Cards, Game, Holding, Rules, Showdown, divide_pot, settle, showdown, side_bet
from poker_rules.money_words import line_name, say_amount, say_payout
from poker_rules.russian import russian_combinations
from poker_rules.words import call_high, call_low, say_decision, say_stand_in

PLAYER, DEALER = "Player", "Dealer"


class Stakes(NamedTuple):
    """The money to work out, in the games that have it. Nothing is said of a stake of 0."""

    ante: int = 0
    side: int = 0
    pot: int = 0


class Call(NamedTuple):
    words: str
    cards: Cards = ()


class Seat(NamedTuple):
    name: str
    hole: Cards
    plays: Cards
    calls: list[Call]
    honours: list[str]


class Verdict(NamedTuple):
    headline: str
    reasons: list[str]
    # Each bet or share of the pot, with what becomes of it.
    money: list[tuple[str, str]]
    seats: list[Seat]
    board: Cards
    board_plays: Cards


def seat_names(game: Game, count: int) -> list[str]:
    if game.casino:
        return [PLAYER, DEALER][:count]
    return [f"Seat {number}" for number in range(1, count + 1)]


def verdict_on(
    game: Game,
    hands: Mapping[str, Cards],
    board: Cards,
    rules: Rules,
    stakes: Stakes,
    *,
    lift_high: bool = True,
) -> Verdict:
    """`hands` is keyed by the seats' names. Without `lift_high`, only the cards of a low are lifted."""
    names = list(hands)
    result = showdown(game, hands.values(), board, rules)
    seats = [
        Seat(
            name,
            holding.hole,
            (holding.five if lift_high else ()) + holding.low_five,
            list(_calls(holding, on_a_bet=name == PLAYER and stakes.ante > 0)),
            _honours(game, result, number),
        )
        for number, (name, holding) in enumerate(zip(names, result.seats, strict=True))
    ]
    winning = [result.seats[number].five for number in result.high if lift_high]
    winning += [result.seats[number].low_five for number in result.low]
    headline, reasons = _headline(game, result, names), list(_reasons(game, result))
    money = list(_shares(game, result, names, stakes.pot))
    if game.casino and names == [PLAYER, DEALER] and stakes.ante:
        raised = game.casino.raises[0]
        duel, payouts = settle(
            game, hands[PLAYER], hands[DEALER], board, ante=stakes.ante, raised=raised, rules=rules
        )
        if duel.qualifies:
            reasons.insert(0, f"The dealer qualifies, with {game.casino.qualifier_name} or better")
        else:
            headline = "The dealer does not qualify"
            reasons.insert(0, f"Qualifying takes {game.casino.qualifier_name} or better")
        money += [(f"{each.bet} of {say_amount(each.stake)}", say_payout(each)) for each in payouts]
    if game.casino and PLAYER in hands and stakes.side:
        payout = side_bet(game, hands[PLAYER], board, stake=stakes.side, rules=rules)
        early = ", on the flop" if game.casino.side_bet.board_cards < game.board else ""
        money.append((f"{payout.bet} of {stakes.side}{early}", say_payout(payout)))
    return Verdict(headline, reasons, money, seats, board, sum(winning, ()))


def _calls(holding: Holding, *, on_a_bet: bool) -> Iterator[Call]:
    game = holding.game
    # Where the lifted cards cannot show it alone, the five are laid out beside the call.
    yield Call(call_high(holding.strength), holding.five if game.board or game.low else ())
    if game.low:
        yield Call(call_low(holding.low), holding.low_five)
    for stand_in in holding.stand_ins:
        yield Call(say_stand_in(stand_in))
    if on_a_bet and game.casino and any(bet.pays_second_combination for bet in game.casino.bets):
        for second in russian_combinations(holding.hole)[1:]:
            yield Call(f"Second combination: {line_name(second.hand).lower()}", second.cards)


def _honours(game: Game, result: Showdown, seat: int) -> list[str]:
    if len(result.seats) == 1:
        return []
    if game.low:
        halves = {"high": result.high, "low": result.low}
        return [f"{'Ties' if len(won) > 1 else 'Wins'} {half}" for half, won in halves.items() if seat in won]
    if seat not in result.high:
        return []
    return ["Ties" if len(result.high) > 1 else "Better hand" if game.casino else "Wins"]


def _headline(game: Game, result: Showdown, names: Sequence[str]) -> str:
    def take(seats: tuple[int, ...], alone: str, together: str) -> str:
        *others, last = (names[seat] for seat in seats)
        return f"{', '.join(others)} and {last} {together}" if others else f"{last} {alone}"

    if len(names) == 1:
        (only,) = result.seats
        return call_high(only.strength) + (f"; {call_low(only.low).lower()}" if game.low else "")
    if not game.low:
        return take(result.high, "wins", "tie")
    if not result.low:
        return take(result.high, "scoops", "split the pot") + ": there is no low"
    if len(result.high) == 1 and result.low == result.high:
        return take(result.high, "scoops", "") + ", with both high and low"
    return f"{take(result.high, 'wins', 'tie for')} high; {take(result.low, 'wins', 'tie for')} low"


def _reasons(game: Game, result: Showdown) -> Iterator[str]:
    if high := result.high_decision:
        yield ("High: " if game.low else "") + say_decision(high)
    if low := result.low_decision:
        yield f"Low: {say_decision(low)}"
    elif high and result.low:
        yield "Low: Only one hand has a low"


def _shares(game: Game, result: Showdown, names: Sequence[str], pot: int) -> Iterator[tuple[str, str]]:
    if not (pot and game.low and len(names) > 1):
        return
    division = divide_pot(pot, result.high, result.low)
    if division.uneven_tie and not game.has_button:
        return
    for seat, name in enumerate(names):
        halves = {"high": division.high, "low": division.low}
        won = {way: half[seat] for way, half in halves.items() if seat in half}
        chips = (
            f"All {pot} chips"
            if division.chips(seat) == pot
            else f"{division.chips(seat)} of the {pot} chips"
        )
        if len(won) == 2:
            yield name, f"{chips}: {won['high']} for high and {won['low']} for low"
        elif won:
            yield name, f"{chips}, for {next(iter(won))}"
