"""A class's list of names, in order."""

import re
import unicodedata
from collections import Counter

from trainer.classes.models import LONGEST_NAME, Classroom, Enrolment


def roster(classroom: Classroom, *, former: bool = False) -> list[Enrolment]:
    """The students by name; with `former`, also those who were removed or left."""
    everyone = sorted(classroom.enrolments.select_related("student"), key=_place_in_list)
    names = Counter(plain(each.name) for each in everyone)
    for each in everyone:
        each.has_namesake = names[plain(each.name)] > 1
    return [each for each in everyone if former or each.enrolled]


def _place_in_list(enrolment: Enrolment) -> tuple[str, str]:
    """Trainee 2 comes before Trainee 10, and namesakes keep one order from page to page."""
    name = re.sub("[0-9]+", lambda digits: digits[0].zfill(LONGEST_NAME), plain(enrolment.name))
    return name, enrolment.student.username


def plain(name: str) -> str:
    """Without case or accents, so that Émile sorts with Emil."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
