"""The standards and plans of the demonstration school."""

from collections.abc import Sequence
from datetime import date, timedelta

from trainer.accounts.models import User
from trainer.drills.coach.standards import Requirement
from trainer.standards.library import shipped_standard
from trainer.standards.models import Plan, Standard

_SKILLS = [
    Requirement("holdem", "winner", 2, 90, 6),
    Requirement("omaha-hilo", "winner", 2, 85, 10),
    Requirement("russian", "bonus", 2, 90, 9),
]
# For each student in turn; None for no date.
_DAYS_AWAY = (21, 10, None, 42)


def demo_standards(instructor: User, students: Sequence[User], today: date) -> Standard:
    """Writes the instructor a standard, and gives each student a plan: that, or a shipped one."""
    # English: the demonstration's people write in English.
    name = "First month on the floor"
    # An instructor who stayed from an earlier demo has it already.
    own = instructor.standards.filter(name=name).first()
    own = own or Standard.objects.create(name=name, author=instructor, skills=_SKILLS)
    standards = own, own, shipped_standard("holdem-room")
    plans = []
    for number, student in enumerate(students):
        away = _DAYS_AWAY[number % len(_DAYS_AWAY)]
        by = today + timedelta(days=away) if away else None
        plans.append(Plan(user=student, standard=standards[number % len(standards)], date=by))
    Plan.objects.bulk_create(plans, ignore_conflicts=True)
    return own
