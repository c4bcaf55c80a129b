"""Marks that an instructor gives, as the gradebook takes them."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.classes.models import Classroom


class MarkedColumn(NamedTuple):
    title: str
    url: str
    weight: int
    # Percentages by enrolment id. Whoever has none is not marked yet, which does not count as 0.
    marks: Mapping[int, int]

    @property
    def average(self) -> int | None:
        return sum(self.marks.values()) // len(self.marks) if self.marks else None


def marked_columns(classroom: Classroom) -> list[MarkedColumn]:
    return [
        MarkedColumn(
            card.title,
            card.get_absolute_url(),
            card.weight,
            {
                mark.enrolment_id: percent
                for mark in card.marks.all()
                if (percent := mark.percent) is not None
            },
        )
        for card in classroom.scorecards.prefetch_related("marks")
    ]
