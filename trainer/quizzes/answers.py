"""An `answer` cell as an author words it, put into the words that its kind reads."""

# English throughout: what people type, in any language.

import re
from collections.abc import Callable

from poker_rules import words
from poker_rules.cards import RANK_LETTERS
from trainer.drills.controls import ReplyError
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.quizzes.languages import into_english
from trainer.quizzes.names import contest_pattern

_RANKS = {words.rank_name(rank): rank for rank in range(2, 15)} | {"two": 2, "10": 10}
_RANKS |= {letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS, 2)}
_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
# How a dealer's call begins or ends, and the category that it shows. The first that fits counts.
_CALLS = {
    r"(1|one) card": "one-card",
    r"(2|two) card": "two-card",
    r"(3|three) card|tri\b": "three-card",
    r"(4|four) card|.*badugi$": "badugi",
    r"two pairs?\b": "two-pair",
    r"pair of|(one )?pair\b": "pair",
    r"(trip|set of|three of a kind)": "three-of-a-kind",
    r"(quad|four of a kind)": "four-of-a-kind",
    r"full house|\w+ full\b|boat$": "full-house",
    r"(\w+ high )?straight flush": "straight-flush",
    r"(\w+ high )?straight": "straight",
    r"(\w+ high )?flush": "flush",
}


def read_answer(question: Question, text: str) -> str:
    """The reply that an author means, or a ReplyError."""
    text = into_english(text)
    reword = _REWORDINGS.get(question.kind)
    return KINDS[question.kind].parse(question, reword(question, text) if reword else text)


def _category(question: Question, text: str) -> str:
    """A dealer's call, such as "seven-five" or "jack badugi", counts for its category."""
    try:
        KINDS[question.kind].parse(question, text)
    except ReplyError:
        call = re.sub(r"^an? (?=\w\w)", "", " ".join(re.findall(r"\w+", text.lower())))
        shown = [category for start, category in _CALLS.items() if re.match(start, call)]
        known = KINDS[question.kind].contest(question).ranking.categories
        return next((each for each in (*shown, *_by_top_card(call)) if each in known), text)
    return text


def _by_top_card(call: str) -> list[str]:
    """The categories that an unpaired hand so called could have, in one ranking or another."""
    if call in ("wheel", "the wheel", "bicycle"):
        return ["five-low"]
    if not (called := re.fullmatch(rf"((?:(?:{_RANK}) ?){{1,5}})(low|high)?( number one| the wheel)?", call)):
        return []
    ranks = [_RANKS[rank] for rank in re.findall(_RANK, called[1])]
    if len(set(ranks)) < len(ranks):
        return []
    # An ace is low unless it is named first.
    top = max([ranks[0], *[rank for rank in ranks if rank != _RANKS["ace"]]])
    name = words.rank_name(top)
    return [f"{name}-low", f"{name}-high", *["high-card"] * (called[2] == "high")]


def _winner(question: Question, text: str) -> str:
    """Gives each contest's name and then its seats, as in "top 1, bottom 2"."""
    game, said = question.game, text.lower()
    if not game.is_split:
        return text
    for contest in game.contests:
        said = re.sub(rf"\b({contest_pattern(game, contest)})\b", contest.name, said)
    names = [contest.name for contest in game.contests]
    named = "|".join([*names, "hi", "lo"])
    said = re.sub(r"\b(scoops?|scooped|both (ways|boards|halves))\b", _scooped(question), said)
    # "High and low: 1" gives both to one seat.
    together = rf"\b(?:{named})(?: and | ?[&+/] ?)(?:{named})\b"
    if re.search(together, said) and len(re.findall(rf"\b({named})\b", said)) == len(names):
        seats = re.sub(together, " ", said)
        return ", ".join(f"{name} {seats}" for name in names)
    # In "1 high, 2 low" the seats come first.
    if re.fullmatch(rf"(?s)\D*\d.*\b({named})\W*", said) and not re.match(rf"\D*\b({named})\b", said):
        return re.sub(rf"(?s)(.*?)\b((?:no )?(?:{named}))\b", r"\2 \1, ", said)
    return said


def _scooped(question: Question) -> str:
    """A scoop is of every contest that somebody wins."""
    return " and ".join(name for name, seats in question.winners.items() if seats)


def _low(question: Question, text: str) -> str:
    """Where suits matter, ranks alone still do if they name the cards that play."""
    hand = KINDS[question.kind].asked_hand(question)
    typed = sorted(re.findall(r"[^\W_]", text.upper().replace("10", "T")))
    if hand.value and typed == sorted(card.code[0] for card in hand.plays):
        return " ".join(card.code for card in hand.plays)
    return text


_REWORDINGS: dict[str, Callable[[Question, str], str]] = {
    "category": _category,
    "winner": _winner,
    "low": _low,
}
