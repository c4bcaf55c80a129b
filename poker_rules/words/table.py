"""What is on the table: contests, boards and wilds."""

from poker_rules.cards import card_of
from poker_rules.contests import Contest
from poker_rules.game import Game
from poker_rules.hands import StandIn
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.words.facts import Rank

_CONTESTS = {
    "high": Text("high", "contest"),
    "low": Text("low", "contest"),
    "top": Text("top", "contest"),
    "bottom": Text("bottom", "contest"),
    "badugi": Text("badugi", "contest"),
}
_BOARDS = {"top": Text("Top board"), "bottom": Text("Bottom board")}


def contest_name(contest: Contest) -> str:
    return _CONTESTS.get(contest.name, contest.name)


def board_names(game: Game) -> list[Words]:
    """One board is "Board". Each of several goes by its first contest, as in "Top board"."""
    if game.boards < 2:
        return [Text("Board")] * game.boards
    firsts = (next(each for each in game.contests if each.board == place) for place in range(game.boards))
    return [_BOARDS.get(each.name) or Phrase("{contest:capital} board", contest=each) for each in firsts]


def plays_as(stand_in: StandIn) -> Phrase:
    wild, rank, suit = stand_in
    if rank == wild.rank and suit in ("", wild.suit):
        return Phrase("The {wild} plays as itself", wild=wild)
    if suit:
        return Phrase("The {wild} plays as the {card}", wild=wild, card=card_of(rank, suit))
    return Phrase("The {wild} plays as {rank:a}", wild=wild, rank=Rank(rank))
