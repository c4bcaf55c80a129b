"""The rest of a Russian Poker round: insurance, and buying the dealer a game."""

from collections.abc import Iterable
from fractions import Fraction

from poker_rules.bets import INSURANCE
from poker_rules.cards import Card, Cards, as_cards
from poker_rules.casino import (
    Duel,
    Outcome,
    Payout,
    Settlement,
    casino_of,
    check_dealer,
    combinations_of,
    duel,
    pay_bets,
    side_bet,
)
from poker_rules.deals import check_deck, check_hand
from poker_rules.errors import BetError, CardCountError
from poker_rules.games import GAMES, Game
from poker_rules.holding import Holding
from poker_rules.pay_tables import EVEN_MONEY, LOSES, PUSH, Money, exact
from poker_rules.phrases import Phrase, Text
from poker_rules.rules import DEFAULT_RULES, Rules

Written = str | Iterable[Card]

_RUSSIAN = GAMES["russian"]
_PLAYER = Text("the player", "who has the cards")


def russian_round(
    player: Written,
    dealer: Written,
    *,
    ante: Money,
    bonus: Money = 0,
    insurance: Money = 0,
    drawn: Written = "",
    rules: Rules = DEFAULT_RULES,
) -> Settlement:
    """Settle one box: the Ante and Play, then insurance and the bonus if they were bet.

    `dealer` is the hand as first dealt, and `drawn` the cards turned for it if a game is bought.
    The ante paid for an exchange, a sixth card or a game is no bet, and is not in the result.
    """
    hole, against, new = as_cards(player), as_cards(dealer), as_cards(drawn)
    check_hand(_RUSSIAN, hole, _PLAYER)
    check_dealer(_RUSSIAN, len(against))
    check_deck(_RUSSIAN, hole + against + new)
    held = Holding(_RUSSIAN, hole, (), rules)
    final = buy_game(against, new, rules) if new else against
    result = duel(held, Holding(_RUSSIAN, final, (), rules))
    payouts = pay_bets(_RUSSIAN, result, ante, None, rules, bought=bool(new)).payouts
    if insurance:
        check_insurance(held, ante, insurance)
        payouts += (pay_insurance(_RUSSIAN, result, insurance, rules, bought=bool(new)),)
    if bonus:
        payouts += (side_bet(_RUSSIAN, hole, stake=bonus, rules=rules),)
    return Settlement(result, payouts)


def insurance_limit(player: Written, *, ante: Money, rules: Rules = DEFAULT_RULES) -> Fraction:
    """The most that a Russian Poker hand may be insured for; 0 if it cannot be. The least is one ante."""
    hole = as_cards(player)
    check_hand(_RUSSIAN, hole, _PLAYER)
    check_deck(_RUSSIAN, hole)
    return limit_for(Holding(_RUSSIAN, hole, (), rules), ante)


def may_insure(player: Holding) -> bool:
    """Whether the hand is good enough."""
    least = casino_of(player.game).insures_from
    return bool(least) and player.hands[0].value >= least


def could_win(player: Holding, ante: Money, combinations: tuple[str, ...] | None = None) -> Payout:
    """The raise, if it were to beat a dealer who qualifies."""
    paid = combinations_of(player) if combinations is None else combinations
    won = Duel(True, Outcome.PLAYER, player.hands[0].value, paid)
    payouts = pay_bets(player.game, won, ante, None, player.rules).payouts
    return next(payouts[place] for place, bet in enumerate(casino_of(player.game).bets) if bet.is_raise)


def limit_for(player: Holding, ante: Money, combinations: tuple[str, ...] | None = None) -> Fraction:
    if not may_insure(player):
        return Fraction()
    limit = could_win(player, ante, combinations).net / (1 if player.rules.full_insurance else 2)
    return limit if limit >= ante else Fraction()


def check_insurance(player: Holding, ante: Money, insurance: Money) -> None:
    if not casino_of(player.game).insures_from:
        raise BetError(Phrase("{game} has no insurance.", game=player.game))
    if not may_insure(player):
        raise BetError(Phrase("Insurance takes three of a kind or better, not {hand}.", hand=player.hands[0]))
    if not (limit := limit_for(player, ante)):
        raise BetError(Phrase("This hand could win too little to be insured for one ante."))
    if not ante <= (amount := exact(insurance, Text("A stake"))) <= limit:
        raise BetError(
            Phrase(
                "This hand may be insured for {least:amount} to {most:amount}, not {amount:amount}.",
                least=Fraction(ante),
                most=limit,
                amount=amount,
            )
        )


def pay_insurance(game: Game, duel: Duel, stake: Money, rules: Rules, *, bought: bool = False) -> Payout:
    """It is paid before a game is bought, so the dealer's new card never touches it."""
    qualified = LOSES if duel.outcome is Outcome.PLAYER else PUSH
    odds = EVEN_MONEY if bought or not duel.qualifies else qualified
    return Payout(rules.bet_name(game.slug, INSURANCE), exact(stake, Text("A stake")), odds)


def buy_game(dealer: Written, drawn: Written, rules: Rules = DEFAULT_RULES) -> Cards:
    """The dealer's hand once its highest card is replaced. The new card comes last."""
    hand, new = as_cards(dealer), as_cards(drawn)
    check_dealer(_RUSSIAN, len(hand))
    check_deck(_RUSSIAN, hand + new)
    (before,) = Holding(_RUSSIAN, hand, (), rules).hands
    if before.value >= casino_of(_RUSSIAN).qualifier:
        raise BetError(Phrase("The dealer qualifies with {hand}, so no game can be bought.", hand=before))
    highest = max(hand, key=lambda card: card.rank)
    stands = next((card for card in new if card.rank != highest.rank or not rules.replace_same_rank), None)
    if not new:
        raise CardCountError(Phrase("A bought game needs a new card for the dealer."))
    if stands is None:
        raise CardCountError(
            Phrase("In this house the {card} is replaced again, so one more card is needed.", card=new[-1])
        )
    if stands != new[-1]:
        raise CardCountError(Phrase("The {card} stands, so no card is drawn after it.", card=stands))
    return (*[card for card in hand if card != highest], stands)
