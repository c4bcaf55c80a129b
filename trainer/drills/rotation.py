"""A mixed table: the game changes every few hands."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from poker_rules import GAMES, Game, PokerError
from poker_rules.phrases import Text
from trainer.drills.carry_over import carried_answer, left_behind
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question

KIND = "winner"
HANDS_A_GAME = 3
# A learner's own games go round again, or are cut short, to make a round of this many turns.
_FEWEST_TURNS, _MOST_TURNS = 4, 8
# The chances of keeping the cards where the new game can be dealt with them, and of dealing a hand
# that tempts the old rules: as the game changes, and on its later hands.
_USUALLY = {"same": 0.5, "first": 0.5, "later": 0.1}
# And once the learner has carried a game over.
_AFTER_A_SLIP = {"same": 0.5, "first": 1.0, "later": 0.75}
# Some pairs of games hardly ever disagree, so the search for such a hand must give up.
_TRIES = 8


class Mix(NamedTuple):
    name: Text
    # In the order of play; empty for the learner's own.
    games: tuple[str, ...] = ()


_HORSE = ("holdem", "omaha-hilo", "razz", "stud", "stud-hilo")
MIXES = {
    "horse": Mix(Text("H.O.R.S.E."), _HORSE),
    # Hold'em comes twice, since it is played both limit and no-limit.
    "eight-game": Mix(Text("8-game"), ("deuce-to-seven", *_HORSE, "holdem", "omaha")),
    "draw": Mix(Text("Draw mix"), ("badugi", "badacey", "badeucy", "ace-to-five", "deuce-to-seven")),
    "own": Mix(Text("Your games")),
}


class Turn(NamedTuple):
    """Where one hand stands in a rotation."""

    game: Game
    before: Game | None
    # Whether the game has just changed.
    is_new: bool


def own_order(games: Collection[str], rng: Random) -> list[str]:
    """Games that are dealt alike follow each other, since those are the easiest to confuse."""
    chosen = rng.sample(list(games), min(len(games), _MOST_TURNS))
    chosen.sort(key=lambda slug: (GAMES[slug].boards, GAMES[slug].hole))
    return chosen * ceil(_FEWEST_TURNS / len(chosen))


def turn_at(order: Sequence[str], position: int) -> Turn:
    turn, hand = divmod(position, HANDS_A_GAME)
    # Past the last hand, as when another tab has just ended the round, the table simply goes round again.
    game = GAMES[order[turn % len(order)]]
    before = GAMES[order[(turn - 1) % len(order)]] if turn else None
    return Turn(game, before, before is not None and not hand)


def deal_turn(
    turn: Turn, last: Question | None, level: int, slipped: bool, rng: Random, house: House
) -> Question:
    """`last` is the hand just answered, and `slipped` says that a game was carried over in this round."""
    drill, chances = Drill(turn.game.slug, KIND, level), _AFTER_A_SLIP if slipped else _USUALLY
    if turn.before is None:
        return deal(drill, rng, house)
    tempt = rng.random() < chances["first" if turn.is_new else "later"]
    same = _under_new_rules(last, turn.game, house) if last and turn.is_new else None
    # Unless a trap is due the winner may stay the same, so that a change is no safe guess.
    if same and rng.random() < chances["same"] and (not tempt or carried_answer(same, turn.before)):
        return same
    return _tempting(drill, turn.before, rng, house) if tempt else deal(drill, rng, house)


def _under_new_rules(question: Question, game: Game, house: House) -> Question | None:
    again = replace(question, game=game, rules=house.rules)
    try:
        KINDS[again.kind].check(again)
    except PokerError:
        return None
    return again


def _tempting(drill: Drill, before: Game, rng: Random, house: House) -> Question:
    """If one comes up, a hand on which the game before gives another answer."""
    traps = ["", *[misread.slug for misread in left_behind(before, GAMES[drill.game], drill.kind)]]
    for _ in range(_TRIES):
        question = deal(drill._replace(trap=rng.choice(traps)), rng, house)
        if carried_answer(question, before):
            break
    return question
