"""Settling a game against the dealer. Money is exact: whole numbers, Decimals or Fractions."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, Self

from poker_rules.bets import Bet, Casino, Pays, SideBet
from poker_rules.cards import Card, as_cards
from poker_rules.deals import check_board, check_deck, check_hand
from poker_rules.errors import BetError, CardCountError
from poker_rules.extras import WithExtras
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


class _PayoutFields(NamedTuple):
    # The bet's name.
    bet: str
    stake: Fraction
    odds: Fraction
    lines: tuple[Line, ...] = ()


class Payout(WithExtras, _PayoutFields):  # type: ignore[misc]
    """One bet's result. `lines` are those of the pay table that gave the odds, if one did."""

    _extras = ("capped_at",)
    # The maximum payout, if the odds come to more; otherwise 0.
    capped_at: int

    def __new__(
        cls, bet: str, stake: Fraction, odds: Fraction, lines: tuple[Line, ...] = (), *, capped_at: int = 0
    ) -> Self:
        payout = tuple.__new__(cls, (bet, stake, odds, lines))
        vars(payout).update(capped_at=capped_at)
        return payout

    @property
    def net(self) -> Fraction:
        """The win without the stake: 0 for a push, minus the stake for a loss."""
        return Fraction(self.capped_at) if self.capped_at else self.stake * self.odds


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
    seen = side_bet_of(game).board_cards
    if len(common) != seen:
        check_board(game, common)
    check_hand(game, hole)
    check_deck(game, hole + common)
    holding = side_bet_holding(Holding(game, hole, common[:seen], rules))
    return pay_side_bet(game, side_bet_table(holding), holding.hands[0].value, stake, rules)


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
    return Duel(against >= casino.qualifier, outcome, held, combinations_of(player))


def combinations_of(player: Holding) -> tuple[str, ...]:
    """The lines paid where the game adds a second combination; elsewhere none."""
    doubles = any(bet.pays_second_combination for bet in casino_of(player.game).bets)
    return tuple(each.hand for each in russian_combinations(player.hole)) if doubles else ()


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


def pay_bets(
    game: Game, duel: Duel, ante: Money, raised: int | None, rules: Rules, *, bought: bool = False
) -> Settlement:
    """The main bets, then any Ante bonus. After a `bought` game, `duel` is the new one."""
    casino, staked = casino_of(game), stakes(game, ante, raised)
    payouts = []
    for bet in casino.bets:
        payout = _pay(game, bet, staked[bet.name], duel, rules)
        if bought and not duel.qualifies:
            payout = Payout(payout.bet, payout.stake, PUSH)
        if bet.is_raise and casino.has_maximum and 0 < rules.maximum_payout < payout.net:
            payout = payout._replace(capped_at=rules.maximum_payout)
        payouts.append(payout)
    if bonus := casino.ante_bonus:
        line = _line(game, rules.tables[bonus.tables[game.hole[0]]], duel.strength)
        payouts.append(Payout(rules.bet_name(game.slug, bonus), _stake(ante), max(line.odds, PUSH), (line,)))
    return Settlement(duel, tuple(payouts))


def side_bet_of(game: Game) -> SideBet:
    if (bet := casino_of(game).side_bet) is None:
        raise BetError(Phrase("{game} has no side bet.", game=game))
    return bet


def side_bet_holding(player: Holding) -> Holding:
    """The cards that the side bet is settled on. A bought card is the last of the player's."""
    game, rules = player.game, player.rules
    hole = player.hole[: game.hole[0]] if rules.bonus_on_five else player.hole
    board = player.board[: side_bet_of(game).board_cards]
    return player if (hole, board) == (player.hole, player.board) else Holding(game, hole, board, rules)


def side_bet_table(player: Holding) -> PayTable:
    cards = player.game.hole[0] if player.rules.bonus_on_five else len(player.hole)
    return player.rules.tables[side_bet_of(player.game).tables[cards]]


def pay_side_bet(
    game: Game, table: PayTable, strength: int, stake: Money, rules: Rules = DEFAULT_RULES
) -> Payout:
    line = _line(game, table, strength)
    return Payout(rules.bet_name(game.slug, side_bet_of(game)), _stake(stake), line.odds, (line,))


def _pay(game: Game, bet: Bet, stake: Fraction, duel: Duel, rules: Rules) -> Payout:
    name = rules.bet_name(game.slug, bet)
    pays: Pays
    if not duel.qualifies and bet.unqualified is not None:
        pays = bet.unqualified
    else:
        pays = {Outcome.PLAYER: bet.wins, Outcome.TIE: PUSH, Outcome.DEALER: LOSES}[duel.outcome]
    if not isinstance(pays, str):
        return Payout(name, stake, pays)
    table = rules.tables[pays]
    if bet.pays_second_combination:
        lines = tuple(map(table.line, duel.combinations))
    else:
        lines = (_line(game, table, duel.strength),)
    # A winning hand never loses its bet, whatever a house's table leaves out.
    return Payout(name, stake, sum((max(line.odds, PUSH) for line in lines), PUSH), lines)


def _line(game: Game, table: PayTable, value: int) -> Line:
    ranking = game.contests[0].ranking
    return table.line_of(ranking.category(value), ranking.ranks(value))


def _stake(stake: Money) -> Fraction:
    amount = exact(stake, Text("A stake"))
    if amount <= 0:
        raise BetError(Phrase("A stake must be more than nothing, not {stake}.", stake=str(stake)))
    return amount
