"""Hands with all that a device needs to show and mark them, drawn by the question screen's own templates."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone

from trainer.drills.coach.mastery import SLOW
from trainer.drills.controls import Control
from trainer.drills.diagnosis import suspects
from trainer.drills.kinds import KINDS
from trainer.drills.narration.sentences import Point
from trainer.drills.question import Question
from trainer.practice.models import Answer, OpenQuestion
from trainer.practice.offline import tickets
from trainer.practice.offline.entries import Entry, entries
from trainer.practice.offline.reading import Part, Readings, not_an_amount
from trainer.practice.screen import presenters
from trainer.practice.screen.play import Context, question_screen, verdict_screen
from trainer.practice.screen.sources import Source

_VERDICT = "practice/offline/verdict.html"
# Where the device puts a wrong reply that no misread foresaw.
_GIVEN = "{given}"
_INDENT = re.compile(r"\s*\n\s*")
# A card or a line of markup comes up in many hands, and is sent once.
_SEAMS = re.compile(r"(?=<svg|\n)|(?<=</svg>)")


class Pack:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.hands: list[dict[str, Any]] = []
        self._pieces: dict[str, int] = {}
        self._readings = Readings()

    def add(self, asked: OpenQuestion) -> None:
        question, kind = asked.question, KINDS[asked.question.kind]
        asking = question_screen(self.source, asked)
        controls, expected = asking["controls"], kind.answer(question)
        right = entries(question, controls, expected)
        reading = self._readings.of(question, controls, next(iter(right)))
        parts = [self._readings.parts[place] for place in reading]
        verdict = verdict_screen(self.source, _answer(asked, expected, correct=True))
        unforeseen = verdict["told"]._replace(given=Point(_GIVEN))
        misread = [
            {
                "entry": _key(entry, parts),
                "misreads": answer.misreads,
                "dock": self._dock(verdict, answer, presenters.explain_answer(answer)),
            }
            for entry, answer in self._misread(asked, controls, right).items()
        ]
        seconds = kind.seconds(question.game, len(question.seats), self.source.house.bar)
        self.hands.append(
            {
                "token": str(asked.token),
                "ticket": tickets.sign(asked, self.source.trap, timezone.now()),
                "slow": round(1000 * SLOW * seconds),
                "reading": reading,
                "question": self._draw(asking["template"], screen=asking),
                "verdict": self._draw(_VERDICT, screen=verdict),
                "right": [_key(entry, parts) for entry in right],
                "misread": misread,
                "wrong": self._dock(verdict, _answer(asked, "", correct=False), unforeseen),
            }
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "owner": str(self.source.owner),
            "hands": self.hands,
            "pieces": list(self._pieces),
            "parts": self._readings.parts,
            "notAnAmount": not_an_amount(),
        }

    def _misread(
        self, asked: OpenQuestion, controls: Sequence[Control], right: dict[Entry, str]
    ) -> dict[Entry, Answer]:
        """Each entry that some misread would give, as the server would record it."""
        slugs: dict[tuple[Entry, str], list[str]] = defaultdict(list)
        for reply, misreads in _misread_replies(asked.question).items():
            for entry, given in entries(asked.question, controls, reply).items():
                if entry not in right:
                    slugs[entry, given] += misreads
        ranked = [misread.slug for misread in suspects(asked.question)]
        ranked.sort(key=lambda slug: slug != self.source.trap)
        return {
            entry: _answer(asked, given, correct=False, misreads=[slug for slug in ranked if slug in taken])
            for (entry, given), taken in slugs.items()
        }

    def _dock(self, verdict: Context, answer: Answer, told: presenters.Explanation) -> list[int]:
        """A verdict with a bare table, since the device has the right answer's."""
        screen = verdict | {"answer": answer, "told": told, "table": None, "pay_tables": ()}
        return self._draw(_VERDICT, screen=screen)

    def _draw(self, template: str, **context: object) -> list[int]:
        # No saved form is ever posted.
        page = {"source": self.source, "round": None, "clock": "", "csrf_token": "-"}
        markup = _INDENT.sub("\n", render_to_string(template, page | context)).strip()
        return [self._pieces.setdefault(piece, len(self._pieces)) for piece in _SEAMS.split(markup) if piece]


def _misread_replies(question: Question) -> dict[str, list[str]]:
    kind, found = KINDS[question.kind], defaultdict(list)
    for misread in suspects(question):
        for reader in misread.readers():
            found[kind.answer(question, reader)].append(misread.slug)
    found.pop(kind.answer(question), None)
    return found


def _answer(asked: OpenQuestion, given: str, *, correct: bool, misreads: list[str] | None = None) -> Answer:
    """As much of one as a verdict shows. The device fills in the time."""
    question = asked.question
    answer = Answer(
        token=asked.token,
        game=question.game.slug,
        given=given,
        correct=correct,
        ms=0,
        slow=False,
        misreads=" ".join(misreads or ()),
    )
    answer.question = question
    return answer


def _key(entry: Entry, parts: list[Part]) -> str:
    return "|".join(part.get("same", {}).get(piece, piece) for piece, part in zip(entry, parts, strict=True))
