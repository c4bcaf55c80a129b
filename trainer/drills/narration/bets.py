"""A hand against the dealer: whether the dealer qualifies, and what becomes of each bet."""

from collections.abc import Sequence

from poker_rules import Card, Cards, Category, Game, Hand, Payout, russian_combinations
from poker_rules.casino import casino_of
from poker_rules.pay_tables import ACE_KING, EVEN_MONEY
from poker_rules.phrases import Phrase, Text
from poker_rules.words.facts import Combination, Spelled
from poker_rules.words.money import paid
from trainer.drills.narration.sentences import Point


def qualifying(dealer: Hand, *, qualifies: bool) -> Phrase:
    hand: Hand | Phrase = dealer
    if dealer.category is Category.HIGH_CARD:
        # "Ace high" would not show why one such hand qualifies and another does not.
        hand = Phrase("{ranks:words} high", ranks=Spelled(dealer.ranks[:2]))
    least = casino_of(dealer.game).qualifier_name
    if qualifies:
        return Phrase("The dealer qualifies with {hand}: it takes {least} or better.", hand=hand, least=least)
    return Phrase(
        "The dealer does not qualify with {hand}: it takes {least} or better.", hand=hand, least=least
    )


def bought_late(sixth: Card) -> Phrase:
    return Phrase("The {card} was bought after the bonus was settled.", card=sixth)


def explain_bets(payouts: Sequence[Payout], player: Hand, *, alone: bool = True) -> list[Point]:
    """Of the main bets and any Ante bonus. They are `alone` if the box has no other bet."""
    count = len(casino_of(player.game).bets)
    bets, bonuses = payouts[:count], [each for each in payouts[count:] if each.odds]
    points = explain_combinations(bets, player)
    if alone and not bonuses and len({payout.odds for payout in bets}) == 1 and bets[0].odds <= 0:
        return [*points, Point(Text("Every bet loses.") if bets[0].odds else Text("Every bet pushes."))]
    points += [Point(_result(payout, player)) for payout in bets]
    whatever = Text("The {bet} is paid whatever the dealer holds. {payout}.")
    return points + [Point(Phrase(whatever, bet=each.bet, payout=paid(each))) for each in bonuses]


def explain_combinations(payouts: Sequence[Payout], player: Hand) -> list[Point]:
    if not any(len(payout.lines) > 1 for payout in payouts):
        return []
    first, second = russian_combinations(player.hole)
    return [
        Point(Phrase("First combination: {line:bare}.", line=Combination(first.hand)), first.cards),
        Point(Phrase("Second combination: {line:bare}.", line=Combination(second.hand)), second.cards),
    ]


def pays_ace_king(game: Game) -> bool:
    return bool(game.casino and any(bet.pays_second_combination for bet in game.casino.bets))


def ace_king_in(hand: Hand) -> Cards:
    """The ace and the king, if the game would pay them as a combination of this hand."""
    found = russian_combinations(hand.hole) if pays_ace_king(hand.game) else ()
    return next((each.cards for each in found if each.hand == ACE_KING), ())


def explain_ace_king(hand: Hand) -> list[Point]:
    if not (cards := ace_king_in(hand)):
        return []
    if hand.category is Category.HIGH_CARD:
        told = Text("Ace-king pays in {game}: it is the last line of the pay table, below a pair.")
    else:
        told = Text("The hand also holds ace-king, which {game} pays as a second combination.")
    return [Point(Phrase(told, game=hand.game), cards)]


def _result(payout: Payout, player: Hand) -> Phrase:
    bet = payout.bet
    if payout.odds < 0:
        return Phrase("The {bet} loses.", bet=bet)
    if not payout.odds and payout.lines:
        return Phrase("The {bet} pushes: its table does not pay {hand}.", bet=bet, hand=player)
    if not payout.odds:
        return Phrase("The {bet} pushes.", bet=bet)
    if payout.odds == EVEN_MONEY and not payout.lines:
        return Phrase("The {bet} wins even money: {win:amount}.", bet=bet, win=payout.net)
    return Phrase("The {bet} wins. {payout}.", bet=bet, payout=paid(payout))
