"""A whole deal, judged and put into words for showing."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from poker_rules import Cards, Game, Holding, Rules, Showdown, settle, share_pot, showdown, side_bet
from poker_rules.money_words import line_name, say_amount, say_payout
from poker_rules.ranking_words import board_names, call, wording
from poker_rules.russian import russian_combinations
from poker_rules.words import say_stand_in, sentence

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
    # Each board with its name, the top one first.
    boards: list[tuple[str, Cards]]
    board_plays: Cards


def seat_names(game: Game, count: int) -> list[str]:
    if game.casino:
        return [PLAYER, DEALER][:count]
    return [f"Seat {number}" for number in range(1, count + 1)]


def verdict_on(
    game: Game,
    hands: Mapping[str, Cards],
    boards: Sequence[Cards],
    rules: Rules,
    stakes: Stakes,
    *,
    lift_high: bool = True,
) -> Verdict:
    """`hands` is keyed by the seats' names. Without `lift_high`, only the cards of a low are lifted."""
    names = list(hands)
    result = showdown(game, hands.values(), rules=rules, boards=boards)
    lifted = [contest for contest in game.contests if lift_high or contest.ranking.low]
    seats = [
        Seat(
            name,
            holding.hole,
            tuple(card for contest in lifted for card in holding.hand(contest).plays),
            list(_calls(holding, on_a_bet=name == PLAYER and stakes.ante > 0)),
            _honours(game, result, number),
        )
        for number, (name, holding) in enumerate(zip(names, result.seats, strict=True))
    ]
    winning = [
        result.hands(contest)[seat].plays for contest in lifted for seat in result.winners[contest.name]
    ]
    board = result.seats[0].board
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
    named = list(zip(board_names(game), result.seats[0].boards, strict=True))
    return Verdict(headline, reasons, money, seats, named, sum(winning, ()))


def _calls(holding: Holding, *, on_a_bet: bool) -> Iterator[Call]:
    game = holding.game
    for hand in holding.hands:
        # Where the lifted cards cannot show it alone, those that play are laid out beside the call.
        yield Call(call(hand), hand.plays if game.board or game.is_split else ())
        for stand_in in hand.stand_ins:
            yield Call(say_stand_in(stand_in))
    if on_a_bet and game.casino and any(bet.pays_second_combination for bet in game.casino.bets):
        for second in russian_combinations(holding.hole)[1:]:
            yield Call(f"Second combination: {line_name(second.hand).lower()}", second.cards)


def _honours(game: Game, result: Showdown, seat: int) -> list[str]:
    if len(result.seats) == 1:
        return []
    won = {name: seats for name, seats in result.winners.items() if seat in seats}
    if game.is_split:
        return [f"{'Ties' if seats[1:] else 'Wins'} {name}" for name, seats in won.items()]
    return ["Ties" if seats[1:] else "Better hand" if game.casino else "Wins" for seats in won.values()]


def _headline(game: Game, result: Showdown, names: Sequence[str]) -> str:
    def take(seats: tuple[int, ...], alone: str, together: str) -> str:
        *others, last = (names[seat] for seat in seats)
        return f"{', '.join(others)} and {last} {together}" if others else f"{last} {alone}"

    if len(names) == 1:
        first, *others = map(call, result.seats[0].hands)
        return "; ".join([first, *(each[0].lower() + each[1:] for each in others)])
    won = {name: seats for name, seats in result.winners.items() if seats}
    leaders = next(iter(won.values()))
    if not game.is_split:
        return take(leaders, "wins", "tie")
    if len(won) == 1:
        unwon = " or ".join(name for name in result.winners if name not in won)
        return take(leaders, "scoops", "split the pot") + f": there is no {unwon}"
    if len(leaders) == 1 and set(won.values()) == {leaders}:
        return take(leaders, "scoops", "") + f", with both {' and '.join(won)}"
    return "; ".join(f"{take(seats, 'wins', 'tie for')} {name}" for name, seats in won.items())


def _reasons(game: Game, result: Showdown) -> Iterator[str]:
    for contest in game.contests:
        label = f"{sentence(contest.name)}: " if game.is_split else ""
        if decision := result.decision(contest):
            yield label + wording(contest.ranking).say_decision(decision)
        elif result.seats[1:] and result.winners[contest.name]:
            yield f"{label}Only one hand has a {contest.name}"


def _shares(game: Game, result: Showdown, names: Sequence[str], pot: int) -> Iterator[tuple[str, str]]:
    if not (pot and game.is_split and len(names) > 1):
        return
    shares = share_pot(pot, result.winners)
    if shares.uneven_tie and not game.has_button:
        return
    for seat in shares.seats:
        won = {contest: part[seat] for contest, part in shares.parts.items() if seat in part}
        chips = (
            f"All {pot} chips" if shares.chips(seat) == pot else f"{shares.chips(seat)} of the {pot} chips"
        )
        if len(won) > 1:
            yield names[seat], f"{chips}: {' and '.join(f'{part} for {name}' for name, part in won.items())}"
        else:
            yield names[seat], f"{chips}, for {next(iter(won))}"
