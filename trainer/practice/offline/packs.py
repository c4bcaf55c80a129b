"""Hands with all that a device needs to show and mark them, drawn by the question screen's own templates."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string
from django.utils import timezone

from trainer.drills.coach.mastery import SLOW
from trainer.drills.controls import Control
from trainer.drills.diagnosis import suspects
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.drills.narration.sentences import NOTHING, Point
from trainer.drills.question import Question
from trainer.practice.models import Answer, OpenQuestion
from trainer.practice.offline import tickets
from trainer.practice.offline.entries import Entry, entries
from trainer.practice.offline.reading import Part, Readings, not_an_amount
from trainer.practice.screen import presenters
from trainer.practice.screen.play import question_screen, verdict_screen
from trainer.practice.screen.sources import Source

# For the hands. With the pages around them, a pack stays under 1 MB.
MOST_BYTES = 900_000

_VERDICT, _MISTAKE = "practice/offline/verdict.html", "practice/offline/mistake.html"
_INDENT = re.compile(r"\s*\n\s*")
# A card, a sentence or a line of markup comes up in many hands, and is sent once.
_SEAMS = re.compile(r"(?=<svg|<p |\n)|(?<=</svg>)|(?<=</p>)")


def compact(data: object) -> bytes:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, separators=(",", ":")).encode()


class Pack:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.hands: list[dict[str, Any]] = []
        self._pieces: dict[str, int] = {}
        self._readings = Readings()
        self._bytes = 0

    def fill(self, hands: Iterable[OpenQuestion]) -> None:
        """With as many as there is room for."""
        for asked in hands:
            self.add(asked)
            if self._bytes > MOST_BYTES:
                return

    def add(self, asked: OpenQuestion) -> None:
        question, kind = asked.question, KINDS[asked.question.kind]
        asking = question_screen(self.source, asked)
        controls, expected = asking["controls"], kind.answer(question)
        right = entries(question, controls, expected)
        reading = self._readings.of(question, controls, next(iter(right)))
        parts = [self._readings.parts[place] for place in reading]
        verdict = verdict_screen(self.source, _right_answer(asked, expected))
        misread = [
            {
                "entry": _key(entry, parts),
                "misreads": " ".join(slugs),
                "mistake": self._mistake(presenters.with_mistake(verdict["told"], given, MISREADS[slugs[0]])),
            }
            for (entry, given), slugs in self._misread(question, controls, right).items()
        ]
        # The device words a reply that no misread foresaw. Among several boxes it says only what differs.
        briefly, blank = bool(question.boxes[1:]), Point(NOTHING)
        unforeseen = verdict["told"]._replace(given=blank, **{"expected": blank} if briefly else {})
        seconds = kind.seconds(question.game, len(question.seats), self.source.house.bar)
        hand = {
            "token": str(asked.token),
            "ticket": tickets.sign(asked, self.source.trap, timezone.now()),
            "slow": round(1000 * SLOW * seconds),
            "reading": reading,
            "question": self._draw(asking["template"], screen=asking),
            "verdict": self._draw(_VERDICT, screen=verdict),
            "right": [_key(entry, parts) for entry in right],
            "misread": misread,
            "mistake": self._mistake(unforeseen),
            "briefly": briefly,
        }
        self.hands.append(hand)
        self._bytes += len(compact(hand))

    def as_json(self) -> dict[str, Any]:
        return {
            "owner": str(self.source.owner),
            "hands": self.hands,
            "pieces": list(self._pieces),
            "parts": self._readings.parts,
            "notAnAmount": not_an_amount(),
        }

    def _misread(
        self, question: Question, controls: Sequence[Control], right: dict[Entry, str]
    ) -> dict[tuple[Entry, str], list[str]]:
        """For each entry and reply that some misread would give, the slugs that the server would record."""
        slugs: dict[tuple[Entry, str], list[str]] = defaultdict(list)
        for reply, misreads in _misread_replies(question).items():
            for entry, given in entries(question, controls, reply).items():
                if entry not in right:
                    slugs[entry, given] += misreads
        ranked = [misread.slug for misread in suspects(question)]
        ranked.sort(key=lambda slug: slug != self.source.trap)
        return {key: [slug for slug in ranked if slug in taken] for key, taken in slugs.items()}

    def _mistake(self, told: presenters.Explanation) -> list[int]:
        return self._draw(_MISTAKE, told=told, theirs=False)

    def _draw(self, template: str, **context: object) -> list[int]:
        # No saved form is ever posted.
        page = {"source": self.source, "round": None, "clock": "", "csrf_token": "-"}
        markup = _INDENT.sub("\n", render_to_string(template, page | context)).strip()
        return [self._place(piece) for piece in _SEAMS.split(markup) if piece]

    def _place(self, piece: str) -> int:
        if piece not in self._pieces:
            self._pieces[piece] = len(self._pieces)
            self._bytes += len(compact(piece)) + 1
        return self._pieces[piece]


def _misread_replies(question: Question) -> dict[str, list[str]]:
    kind, found = KINDS[question.kind], defaultdict(list)
    for misread in suspects(question):
        for reader in misread.readers():
            found[kind.answer(question, reader)].append(misread.slug)
    found.pop(kind.answer(question), None)
    return found


def _right_answer(asked: OpenQuestion, given: str) -> Answer:
    """As much of one as a verdict shows. The device fills in the time."""
    question = asked.question
    answer = Answer(token=asked.token, game=question.game.slug, given=given, correct=True, ms=0, slow=False)
    answer.question = question
    return answer


def _key(entry: Entry, parts: list[Part]) -> str:
    return "|".join(part.get("same", {}).get(piece, piece) for piece, part in zip(entry, parts, strict=True))
