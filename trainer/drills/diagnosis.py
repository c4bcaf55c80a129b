"""Marking a reply, and naming the misread behind a wrong one."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from poker_rules import GAMES, Contest, Game
from poker_rules.phrases import Phrase
from trainer.drills.kinds import KINDS, Kind, skills
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.question import Question
from trainer.drills.reader import Task


class Mark(NamedTuple):
    right: bool
    expected: str
    # The misreads that would go wrong on this question, and those whose answer was given.
    # Both run from the most specific.
    traps: tuple[str, ...]
    misreads: tuple[str, ...]


def spoilt_contests(game: Game, kind: Kind, misread: Misread) -> list[Contest]:
    """Of the contests that a kind asks about, those in which a misread can show."""
    if not kind.tasks & misread.spoils(game):
        return []
    return [contest for contest in kind.contests(game) if misread.belongs(game, contest)]


@cache
def misreads_of(game: str, kind: str) -> tuple[Misread, ...]:
    """The misreads that can show in a drill, the most specific first."""
    played = KINDS[kind].as_played(GAMES[game])
    found = [misread for misread in MISREADS.values() if spoilt_contests(played, KINDS[kind], misread)]
    return tuple(sorted(found, key=lambda misread: misread.breadth))


def suspects(question: Question) -> tuple[Misread, ...]:
    """The misreads that can show in one question: its drill's, and those of whatever else is on its table."""
    kind = KINDS[question.kind]
    tasks = kind.tasks_in(question)
    if tasks == kind.tasks:
        return misreads_of(question.game.slug, kind.slug)
    return _spoiling(question.game, tasks)


@cache
def _spoiling(game: Game, tasks: frozenset[Task]) -> tuple[Misread, ...]:
    found = [each for each in MISREADS.values() if tasks & each.spoils(game) and each.contests(game)]
    return tuple(sorted(found, key=lambda misread: misread.breadth))


@cache
def drills_of(misread: str) -> tuple[tuple[str, str], ...]:
    """Each game and kind in which a misread can show."""
    return tuple(
        (game.slug, kind.slug)
        for game, kind in skills()
        if MISREADS[misread] in misreads_of(game.slug, kind.slug)
    )


def tempting(question: Question, misread: Misread, expected: str) -> set[Hashable]:
    """The meanings of the wrong answers that a misread gives to this question."""
    kind = KINDS[question.kind]
    replies = {kind.answer(question, reader) for reader in misread.readers()} - {expected}
    if not replies:
        return set()
    return {kind.meaning(question, reply) for reply in replies} - {kind.meaning(question, expected)}


def is_trap(question: Question, misread: Misread) -> bool:
    return bool(tempting(question, misread, KINDS[question.kind].answer(question)))


def traps_in(question: Question) -> list[Misread]:
    return [misread for misread in suspects(question) if is_trap(question, misread)]


def mark(question: Question, reply: str) -> Mark:
    kind = KINDS[question.kind]
    expected, given = kind.answer(question), kind.meaning(question, reply)
    wrong = {
        misread.slug: answers
        for misread in suspects(question)
        if (answers := tempting(question, misread, expected))
    }
    taken = tuple(slug for slug, answers in wrong.items() if given in answers)
    return Mark(given == kind.meaning(question, expected), expected, tuple(wrong), taken)


def diagnose(question: Question, misread: Misread) -> Phrase:
    kind = KINDS[question.kind]
    expected = kind.answer(question)
    reader = next((each for each in misread.readers() if kind.answer(question, each) != expected), misread)
    # In an all-in, the cards may be misread in a side pot alone.
    of_cards = question.has_bets and Task.COMPARE in misread.spoils(question.game)
    shown = (of_cards and reader.misjudged(question)) or kind.misread_part(question, reader)
    return Phrase(
        # Translators: as in "It looks as if you counted a sixth card. Only five play, so this is a split."
        "{slip} {reason}, so {conclusion}.",
        slip=misread.slip_in(shown),
        reason=misread.why(shown),
        conclusion=kind.correction(question, reader),
    )
