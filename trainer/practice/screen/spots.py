"""The bets of a game against the dealer, on their spots: still to be settled, or as someone settled them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from poker_rules import Game, casino
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.controls import LOSES, PUSHES, RESULTS, WINS, Form, Option, Spot
from trainer.drills.narration.sentences import NOTHING

_ACTS = (Text("Take", "a bet"), Text("Push", "a bet"), Text("Pay", "a bet"))
_DONE = {LOSES: Text("Taken", "a bet"), PUSHES: Text("Pushed", "a bet"), WINS: Text("Paid", "a bet")}
# For a payment that has no bet, and so cannot be taken or pushed.
_NO_PAYMENT = Text("None", "no payment")
# Three keys side by side for each bet: the game's main bets on the left, and the others on the right.
_MAIN_KEYS, _OTHER_KEYS = ("qwe", "asd", "zxc"), ("uio", "jkl", "vbm")
# With more bets than this a phone has room for one bet's buttons at a time.
_MOST_OPEN = 3


class Act(NamedTuple):
    option: Option
    # What the spot says once this is chosen.
    done: Words
    ticked: bool


class Laid(NamedTuple):
    spot: Spot
    # Its place in the order of settling.
    turn: int
    # While it is being answered.
    acts: tuple[Act, ...] = ()
    typed: str = ""
    # Once it is settled: one of RESULTS, its words, and the whole chips of a win.
    result: str = ""
    done: Words = NOTHING
    paid: int = 0
    # The learner settled it otherwise.
    missed: bool = False

    @property
    def stake(self) -> Words:
        return Phrase("{amount:amount}", amount=self.spot.stake) if self.spot.stake else NOTHING

    @property
    def title(self) -> Words:
        spot = self.spot
        return Phrase("{bet} {stake:amount}", bet=spot.label, stake=spot.stake) if spot.stake else spot.label


def untouched(spots: Sequence[Spot]) -> list[Laid]:
    return [Laid(spot, turn) for turn, spot in enumerate(spots)]


def to_settle(game: Game, spots: Sequence[Spot], form: Form | None) -> list[Laid]:
    main = [bet.slug for bet in casino.casino_of(game).bets]
    others = dict.fromkeys(spot.slug for spot in spots if spot.slug not in main)
    keys = dict(zip(main, _MAIN_KEYS, strict=False)) | dict(zip(others, _OTHER_KEYS, strict=False))
    return [_open(bet, keys[bet.spot.slug], form) for bet in untouched(spots)]


def as_settled(results: Mapping[Spot, str], given: Mapping[Spot, str] | None = None) -> list[Laid]:
    """Each result is a bet's part of a reply."""
    return [
        _settled(bet, result)._replace(missed=given is not None and given[bet.spot] != result)
        for bet, result in zip(untouched(list(results)), results.values(), strict=True)
    ]


def shape(spots: Sequence[Spot], hole: int) -> str:
    """The classes by which pit.css lays them out."""
    boxes = len({spot.seat for spot in spots})
    # English: class names.
    return f"hole-{hole} boxes-{boxes} {'one-by-one' if boxes > 1 or len(spots) > _MOST_OPEN else 'all-open'}"


def _open(bet: Laid, keys: str, form: Form | None) -> Laid:
    spot = bet.spot
    chosen, typed = (form.getlist(name) if form else [] for name in (spot.name, spot.amount))
    acts = [Act(each, _DONE[each.value], each.value in chosen) for each in map(Option, RESULTS, _ACTS, keys)]
    if not spot.stake:
        _take, push, pay = acts
        acts = [Act(push.option._replace(label=_NO_PAYMENT), _NO_PAYMENT, push.ticked), pay]
    return bet._replace(acts=tuple(acts), typed=typed[0] if typed else "")


def _settled(bet: Laid, result: str) -> Laid:
    if result in (LOSES, PUSHES):
        return bet._replace(result=result, done=_DONE[result] if bet.spot.stake else _NO_PAYMENT)
    win = Fraction(result)
    return bet._replace(result=WINS, done=Phrase("{amount:amount}", amount=win), paid=int(win))
