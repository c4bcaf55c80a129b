"""Games, questions and misreads, as people write them.

A slug or a name always works, so a new game or kind needs no entry here. Nothing is guessed from a
near miss: it gets a message that suggests the nearest name.
"""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from itertools import product
from typing import Protocol, TypeVar

from django.utils.translation import gettext as _

from poker_rules import GAMES, Contest, Game
from trainer.drills.kinds import KINDS, Kind, skills
from trainer.drills.misreads import MISREADS, Misread
from trainer.quizzes.languages import in_every_language, into_english
from trainer.spreadsheets.dates import was_two_seven
from trainer.ui.language import say


class _HasNames(Protocol):
    @property
    def slug(self) -> str: ...

    @property
    def name(self) -> object: ...


Named = TypeVar("Named", bound=_HasNames)

# The kinds that an item can have: a drill with no game is not one.
ITEM_KINDS = {slug: kind for slug, kind in KINDS.items() if any(each is kind for _game, each in skills())}


def _joined(firsts: str, seconds: str) -> str:
    """Each of the first names alone, and with each of the second before or after it."""
    pairs = product(firsts.split(", "), seconds.split(", "))
    return ", ".join([firsts, *(f"{one} {other}, {other} {one}" for one, other in pairs)])


# English: what people type, in any language
_DRAWS = "low, " + _joined("draw, td, sd, single draw, triple draw", "lowball") + ", lowball"
# English: what people type, in any language
_GAMES_ALSO = {
    "five-card": "five card draw, five card stud, draw",
    "russian": "lunar",
    "caribbean-stud": "caribbean, carribean, carribean stud, casino stud, csp",
    "three-card": "3 card, tri card, tcp, 3cp",
    "holdem": "texas, texas holdem, nlh, nlhe, lhe",
    "ultimate-holdem": "ultimate, ultimate texas, uth, uthe",
    "omaha": "omaha high, omaha holdem, plo",
    "omaha-hilo": "omaha 8, omaha high low 8, omaha hl, o8, plo8, plo high low",
    "five-card-omaha": _joined(
        "plo5, 5plo, five card plo, five card omaha, omaha 5, omaha five card", "high"
    ),
    "big-o": "big omaha, bigo8, 5o8, five card plo8, "
    + ", ".join(
        f"{omaha} {low}"
        for omaha in ("plo5", "5plo", "five card plo", "five card omaha", "omaha 5", "big o")
        for low in ("8", "high low", "high low 8", "hl")
    ),
    "double-board-omaha": _joined(
        "bomb pot, double board, double board bomb pot, two board, two boards, 2 board, 2 boards, db, dbbp",
        "omaha, plo",
    )
    + ", double board plo bomb pot, double board omaha bomb pot",
    # A spreadsheet may keep only the 6 of "6+".
    "short-deck": _joined(
        "6+, six plus, short deck, 6+ short deck, triton", "holdem, texas holdem, nlh, nlhe"
    ),
    "ace-to-five": _joined("a-5, a to 5, ace-5, ace to five, california", _DRAWS),
    "deuce-to-seven": _joined("2-7, 27, 2 to 7, deuce-7, deuce to seven, kansas city, kc", _DRAWS),
    "badugi": _joined("badugi, badougi, padooki", "td, triple draw"),
    "badacey": _joined("badacey, badacy, badaci", "td, triple draw, a-5"),
    "badeucy": _joined("badeucy, badeucey, baduci, baducy, baducey", "td, triple draw, 2-7"),
    "stud-hilo-regular": ", ".join(
        f"{stud} {regular}"
        for stud in ("stud", "stud high low", "stud hl", "seven card stud high low")
        for regular in ("regular", "no qualifier", "nq")
    ),
    "razz": "stud low, seven card stud low, seven card razz",
    "stud": "seven stud, stud high, seven card stud high",
    "stud-hilo": "stud 8, stud high low 8, stud hl, seven stud high low, seven card stud high low, "
    "seven card stud 8, seven card stud high low 8",
    "joker-wild": "joker, jokers, wild joker, wild jokers",
    "deuces-wild": "deuces, deuce wild, twos wild, 2s wild, wild deuces",
    "joker-bug": "joker as bug",
}
# English: what people type, in any language
_KINDS_ALSO = {
    "category": "name, hand, hand name, name that hand, what hand, which hand, hand type, hand category, "
    "rank, ranking, hand rank, hand ranking, rank hand, identify, identify hand, read hand, call hand",
    "best-five": "pick best five, choose best five, find best five, select best five, best five cards, "
    "best five card hand, pick best five cards, which five play, which five cards play, which cards play",
    "winner": "winners, who wins, who won, who wins pot, who wins hand, who wins showdown, which hand wins, "
    "which seat wins, which player wins, which hand better, which hand best, who has better hand, "
    "who has best hand, who wins high and who wins low, who wins high and low, showdown, compare, "
    "compare hands, choose winner, find winner, who winner, whos winner, whos winning",
    "low": "low hand, best low, find low, pick low, name low, pick best low, there low, read badugi, "
    "find badugi, pick badugi, best badugi",
    "pot": "split pot, pot split, share pot, divide, pot division",
    "side-pots": "side pot, build pots, build side pots, make pots, pots, main pot and side pots",
    "all-in": "all ins, all in showdown, push pots, award pots, pay all in",
    "bonus": "side bet, pay side bet, bonus bet, bonus pay, bonus pays, bonus win, bonus payout, trips, "
    "trips bet, aa bonus, six card bonus, pair plus, pairplus",
    "settle": "settlement, settle players bets, settle hand, pay bets, settle boxes",
    "insurance-limit": "limit, max insurance, maximum insurance, how much insurance, insurance maximum",
    "insurance": "insured, insured hand, settle insurance, pay insurance",
    "bought-game": "buy game, buying game, buy dealer game, bought, game bought, after bought game",
    "maximum-payout": "maximum, max payout, max win, maximum win, table maximum, payout cap",
}
# English: what people call a contest, by its board or by its ranking
_BOARDS_ALSO = ("(top|upper|first|1st)( board)?|board ?1", "(bottom|lower|second|2nd)( board)?|board ?2")
# English: what people type, in any language
_RANKINGS_ALSO = {
    "ace-to-five": "(a ?-? ?5|ace[ -]to[ -]five)( low)?",
    "deuce-to-seven": "(2-7|deuce[ -]to[ -]seven)( low)?",
}
# English: words that are ignored
_ABOUT_BETTING = r"(no|pot|fixed) ?limit|limit|nl|pl|fl|poker|split|or better|the"
# English: words that are ignored
_ABOUT_NOTHING = r"what(?! hand)|whats|is|are|the|this|a|does|it|do|you|have|here"
_SAME = {"5": "five", "6": "six", "7": "seven", "eight": "8", "hi": "high", "lo": "low", "hilo": "highlow"}
_LONGEST_QUOTED = 60


class UnknownNameError(ValueError):
    def __init__(self, message: str, nearest: str = "") -> None:
        super().__init__(message)
        # The slug of what the message suggests.
        self.nearest = nearest


def _key(text: str, noise: str) -> str:
    plain = unicodedata.normalize("NFKD", re.sub("['’‘`´]", "", into_english(text))).casefold()
    words = " ".join(_SAME.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+", plain))
    return re.sub(rf"\b({noise})\b| ", "", words)


def _index(known: Mapping[str, Named], also: Mapping[str, str], noise: str) -> dict[str, Named]:
    """Slugs and English come last, so that no translation can change what they mean."""
    translated = {_key(name, noise): thing for thing in known.values() for name in in_every_language(thing)}
    return translated | {
        _key(name, noise): thing
        for slug, thing in known.items()
        for name in (slug, str(thing.name), *also.get(slug, slug).split(", "))
    }


@cache
def _games() -> dict[str, Game]:
    return _index(GAMES, _GAMES_ALSO, _ABOUT_BETTING)


@cache
def _kinds() -> dict[str, Kind]:
    return _index(ITEM_KINDS, _KINDS_ALSO, _ABOUT_NOTHING)


@cache
def _misreads() -> dict[str, Misread]:
    return _index(MISREADS, {}, _ABOUT_NOTHING)


def game_named(text: str) -> Game:
    unknown = _("%(text)s is not a game that is known here.")
    text = "2-7" if was_two_seven(text[:_LONGEST_QUOTED]) else text
    return _find(text, _games(), _ABOUT_BETTING, unknown)


def kind_named(text: str) -> Kind:
    unknown = _("%(text)s is not a question that is known here.")
    return _find(text, _kinds(), _ABOUT_NOTHING, unknown)


def misread_named(text: str) -> Misread:
    unknown = _("%(text)s is not a misread that is known here.")
    return _find(text, _misreads(), _ABOUT_NOTHING, unknown)


def contest_pattern(game: Game, contest: Contest) -> str:
    """A regular expression for its names, in small letters."""
    also = _BOARDS_ALSO[contest.board] if game.boards > 1 else _RANKINGS_ALSO.get(contest.ranking.slug)
    return f"{also}|{contest.name}" if also else contest.name


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line[:_LONGEST_QUOTED]}{"…" * (len(line) > _LONGEST_QUOTED)}"'


def _find(text: str, index: Mapping[str, Named], noise: str, unknown: str) -> Named:
    key = _key(text[: 2 * _LONGEST_QUOTED], noise)
    if key in index:
        return index[key]
    fault = unknown % {"text": quoted(text)} if text else _("It is empty.")
    if near := get_close_matches(key, index, 1, cutoff=0.8):
        nearest = index[near[0]]
        advice = _('Did you mean "%(name)s"?') % {"name": say(nearest)}
        raise UnknownNameError(f"{fault} {advice}", nearest.slug)
    choices = ", ".join(dict.fromkeys(thing.slug for thing in index.values()))
    advice = _("Write one of: %(choices)s.") % {"choices": choices}
    raise UnknownNameError(f"{fault} {advice}")
