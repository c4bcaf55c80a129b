"""A whole round against the dealer, for the checker and the lessons: boxes, their bets and a bought game."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from poker_rules import DEFAULT_RULES, BetError, Cards, Game, PokerError, Rules
from poker_rules.bets import INSURANCE
from poker_rules.casino import casino_of
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.whole_round import buy_game
from trainer.drills.narration.showdowns import DEALER, PLAYER, seat_name
from trainer.learn.bets import read_bet
from trainer.learn.verdicts import Seat, Stakes, Verdict, verdict_on

MOST_BOXES = 4
# Each is a field of `Stakes`, and of `TypedRound`.
STAKED = ("ante", "side", "insurance")


class TypedStake(NamedTuple):
    bet: str
    typed: str


class TypedRound(NamedTuple):
    """Its fields are the address's. The first three have an amount for each box."""

    ante: Sequence[str] = ()
    side: Sequence[str] = ()
    insurance: Sequence[str] = ()
    # The cards turned for the dealer in a bought game.
    drawn: str = ""
    # Empty for the house's own.
    maximum: str = ""

    def of_box(self, box: int) -> dict[str, str]:
        rows = list(zip_longest(self.ante, self.side, self.insurance, fillvalue=""))
        return dict(zip(STAKED, rows[box] if rows[box:] else ("", "", ""), strict=True))

    def without(self, box: int) -> "TypedRound":
        ante, side, insurance = ([*each[:box], *each[box + 1 :]] for each in self[: len(STAKED)])
        return self._replace(ante=ante, side=side, insurance=insurance)

    def under(self, game: Game, rules: Rules) -> Rules:
        """The house's rules, with the maximum payout that was typed."""
        if not (self.maximum.strip() and casino_of(game).has_maximum):
            return rules
        return rules._replace(maximum_payout=_read(Text("Maximum payout"), self.maximum))

    def has_more_than(self, game: Game) -> bool:
        """Whether something was typed that this game has no place for."""
        places: list[str] = []
        if casino := game.casino:
            places = [*bets_of(game), *["drawn"] * casino.sells_game, *["maximum"] * casino.has_maximum]
        return any("".join(typed).strip() for name, typed in self._asdict().items() if name not in places)


def bets_of(game: Game, rules: Rules = DEFAULT_RULES) -> dict[str, str]:
    """The amounts that a box gives, each with the house's name for its bet."""
    casino = casino_of(game)
    bets = casino.bets[0], casino.side_bet, INSURANCE if casino.insures_from else None
    return {field: rules.bet_name(game.slug, bet) for field, bet in zip(STAKED, bets, strict=True) if bet}


def read_stakes(typed: Mapping[str, TypedStake], usual_ante: int) -> Stakes:
    """An empty field is no bet, or the usual ante."""
    amounts = {name: _read(*each) for name, each in typed.items()}
    ante = amounts["ante"] if typed["ante"].typed.strip() else usual_ante
    if not ante:
        raise BetError(Phrase("The {bet} must be at least one chip.", bet=typed["ante"].bet))
    return Stakes(ante, amounts.get("side", 0), insurance=amounts.get("insurance", 0), with_limit=True)


def _read(name: str, typed: str) -> int:
    try:
        return read_bet(typed)
    except PokerError as error:
        raise BetError(Phrase("{field}: {fault}", field=name, fault=error.phrase)) from error


def box_at(place: int) -> int:
    """The dealer sits second, between the first box and the others. Both count from 0."""
    return place - (place > DEALER)


def place_name(game: Game, place: int, seats: int) -> Words:
    if game.casino and seats > DEALER + 1 and place != DEALER:
        return Phrase("Box {box}", box=box_at(place) + 1)
    return seat_name(game, place)


def settle_boxes(
    game: Game,
    hands: Mapping[int, Cards],
    boards: Sequence[Cards],
    rules: Rules,
    stakes: Mapping[int, Stakes],
    drawn: Cards = (),
) -> Verdict:
    """`hands` and `stakes` are keyed by place. There is at least one box, and with `drawn` a dealer."""
    dealer = {DEALER: hands[DEALER]} if DEALER in hands else {}
    if drawn:
        dealer = {DEALER: buy_game(hands[DEALER], drawn, rules)}
    verdicts = {
        place: verdict_on(game, {PLAYER: hands[place]} | dealer, boards, rules, each, bought=bool(drawn))
        for place, each in stakes.items()
    }
    first = next(iter(verdicts.values()))
    if drawn:
        (gone,) = set(hands[DEALER]) - set(dealer[DEALER])
        swap = Phrase("A game is bought: the {new} replaces the dealer's {old}.", new=drawn[-1], old=gone)
        return first._replace(reasons=[swap, *first.reasons])
    return first if list(verdicts) == [PLAYER] else _side_by_side(game, hands, verdicts)


def _side_by_side(game: Game, hands: Mapping[int, Cards], verdicts: Mapping[int, Verdict]) -> Verdict:
    """Each box plays the dealer alone, so no box's hand is compared with another's."""
    names = {place: place_name(game, place, max(hands) + 1) for place in hands}
    first = next(iter(verdicts.values()))

    def seat(place: int) -> Seat:
        if place == DEALER:
            return first.seats[DEALER]._replace(honours=())
        return verdicts[place].seats[PLAYER]._replace(name=names[place])

    # With a dealer, every box's first reason is whether the dealer qualifies.
    shared = int(DEALER in hands)
    reasons = first.reasons[:shared]
    money: list[tuple[Words, Words]] = []
    for place, verdict in verdicts.items():
        box = names[place]
        reasons += [Phrase("{box}: {reason}", box=box, reason=each) for each in verdict.reasons[shared:]]
        money += [(Phrase("{box}: {bet}", box=box, bet=bet), paid) for bet, paid in verdict.money]
    headline = Text("Each box is settled alone")
    return Verdict(headline, reasons, money, list(map(seat, hands)), first.boards)
