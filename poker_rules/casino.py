"""Settling a game against the dealer. Money is exact: whole numbers, Decimals or Fractions."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from poker_rules.bets import Bet, Casino, Pays
from poker_rules.cards import Card, as_cards
from poker_rules.deals import check_board, check_deck, check_hand
from poker_rules.errors import BetError, CardCountError
from poker_rules.games import Game, get_game
from poker_rules.holding import Holding
from poker_rules.pay_tables import LOSES, PUSH, Line, Money, PayTable, exact
from poker_rules.phrases import Phrase, Plural, Text
from poker_rules.rules import DEFAULT_RULES, Rules
from poker_rules.russian import russian_combinations
from poker_rules.showdowns import showdown

Hand = str | Iterable[Card]


class Outcome(StrEnum):
    PLAYER = "player"
    DEALER = "dealer"
    TIE = "tie"


class Duel(NamedTuple):
    """All that the cards decide. Only the bets are needed to settle it."""

    qualifies: bool
    outcome: Outcome
    # The value of the player's hand.
    strength: int
    # The lines paid where the game adds a second combination.
    combinations: tuple[str, ...] = ()


class Payout(NamedTuple):
    """One bet's result. `lines` are those of the pay table that gave the odds, if one did."""

    # The bet's name.
    bet: str
    stake: Fraction
    odds: Fraction
    lines: tuple[Line, ...] = ()

    @property
    def net(self) -> Fraction:
        """The win without the stake: 0 for a push, minus the stake for a loss."""
        return self.stake * self.odds


class Settlement(NamedTuple):
    duel: Duel
    payouts: tuple[Payout, ...]

    @property
    def net(self) -> Fraction:
        return sum((payout.net for payout in self.payouts), Fraction())


def settle(
    game: str | Game,
    player: Hand,
    dealer: Hand,
    board: Hand = "",
    *,
    ante: Money,
    raised: int | None = None,
    rules: Rules = DEFAULT_RULES,
) -> Settlement:
    """Settle the main bets. `raised` is the raise in antes, needed where the player may choose it."""
    game = get_game(game)
    casino_of(game)
    player, dealer = as_cards(player), as_cards(dealer)
    check_hand(game, player, Text("the player", "who has the cards"))
    check_dealer(game, len(dealer))
    seats = showdown(game, [player, dealer], board, rules).seats
    return pay_bets(game, duel(*seats), ante, raised, rules)


def side_bet(
    game: str | Game, player: Hand, board: Hand = "", *, stake: Money, rules: Rules = DEFAULT_RULES
) -> Payout:
    """Settle the side bet. The board may stop at the last card that the bet is settled on."""
    game, hole, common = get_game(game), as_cards(player), as_cards(board)
    seen = casino_of(game).side_bet.board_cards
    if len(common) != seen:
        check_board(game, common)
    check_hand(game, hole)
    check_deck(game, hole + common)
    holding = Holding(game, hole, common[:seen], rules)
    return pay_side_bet(game, side_bet_table(holding), holding.hands[0].value, stake)


def casino_of(game: Game) -> Casino:
    if game.casino is None:
        raise BetError(Phrase("{game} is not played against a dealer.", game=game))
    return game.casino


def check_dealer(game: Game, cards: int) -> None:
    if cards != game.hole[0]:
        raise CardCountError(
            Plural(
                "In {game} the dealer holds {count} card, not {held}.",
                "In {game} the dealer holds {count} cards, not {held}.",
                count=game.hole[0],
                game=game,
                held=cards,
            )
        )


def duel(player: Holding, dealer: Holding) -> Duel:
    casino = casino_of(player.game)
    held, against = player.hands[0].value, dealer.hands[0].value
    lead = held - against
    outcome = Outcome.PLAYER if lead > 0 else Outcome.DEALER if lead < 0 else Outcome.TIE
    doubles = any(bet.pays_second_combination for bet in casino.bets)
    combinations = tuple(each.hand for each in russian_combinations(player.hole)) if doubles else ()
    return Duel(against >= casino.qualifier, outcome, held, combinations)


def stakes(game: Game, ante: Money, raised: int | None = None) -> dict[str, Fraction]:
    """What stands on each bet, by its name and in the game's order."""
    casino = casino_of(game)
    if raised is None and len(casino.raises) == 1:
        raised = casino.raises[0]
    if not isinstance(raised, int) or raised not in casino.raises:
        raise BetError(
            Phrase("In {game} the raise is {raises:or} times the ante.", game=game, raises=casino.raises)
        )
    return {bet.name: _stake(ante) * (raised if bet.is_raise else 1) for bet in casino.bets}


def pay_bets(game: Game, duel: Duel, ante: Money, raised: int | None, rules: Rules) -> Settlement:
    staked = stakes(game, ante, raised)
    payouts = [_pay(game, bet, staked[bet.name], duel, rules) for bet in casino_of(game).bets]
    return Settlement(duel, tuple(payouts))


def side_bet_table(player: Holding) -> PayTable:
    return player.rules.tables[casino_of(player.game).side_bet.tables[len(player.hole)]]


def pay_side_bet(game: Game, table: PayTable, strength: int, stake: Money) -> Payout:
    line = _line(game, table, strength)
    return Payout(casino_of(game).side_bet.name, _stake(stake), line.odds, (line,))


def _pay(game: Game, bet: Bet, stake: Fraction, duel: Duel, rules: Rules) -> Payout:
    pays: Pays
    if not duel.qualifies and bet.unqualified is not None:
        pays = bet.unqualified
    else:
        pays = {Outcome.PLAYER: bet.wins, Outcome.TIE: PUSH, Outcome.DEALER: LOSES}[duel.outcome]
    if not isinstance(pays, str):
        return Payout(bet.name, stake, pays)
    table = rules.tables[pays]
    if bet.pays_second_combination:
        lines = tuple(map(table.line, duel.combinations))
    else:
        lines = (_line(game, table, duel.strength),)
    # A winning hand never loses its bet, whatever a house's table leaves out.
    return Payout(bet.name, stake, sum((max(line.odds, PUSH) for line in lines), PUSH), lines)


def _line(game: Game, table: PayTable, value: int) -> Line:
    ranking = game.contests[0].ranking
    return table.line_of(ranking.category(value), ranking.ranks(value))


def _stake(stake: Money) -> Fraction:
    amount = exact(stake, Text("A stake"))
    if amount <= 0:
        raise BetError(Phrase("A stake must be more than nothing, not {stake}.", stake=str(stake)))
    return amount
