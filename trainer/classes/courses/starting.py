"""Starting a class from a course. The class gets its own copy, which no later edit can reach."""

from random import Random

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from trainer.classes.assignments.against_standard import set_against
from trainer.classes.assignments.assigning import drill_hands, give
from trainer.classes.assignments.forms import MOST_SET_HANDS
from trainer.classes.courses.days import Calendar, opening
from trainer.classes.courses.models import TERMS, Course, DayOff, Reading, Start, Step
from trainer.classes.models import Assignment, Classroom, new_code
from trainer.drills.dealing.dealer import DrillError
from trainer.drills.house import House
from trainer.drills.question import Question
from trainer.practice.addresses import keyed_drill
from trainer.practice.record.pending import PendingQuestion
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.models import QuizSet
from trainer.standards.plans import house_under
from trainer.ui.language import say

# They are all dealt while the instructor waits.
MOST_HANDS = 5000


def start_class(course: Course, classroom: Classroom, calendar: Calendar, rng: Random) -> Classroom:
    """Save a new class with all the course's work, or else raise a ValidationError and save nothing."""
    steps = course.syllabus()
    _check_size(steps)
    classroom.house = course.house
    house, readings, assignments = classroom.rules_in_force(), [], []
    # Dealt before the write lock is taken.
    for step in steps:
        due = calendar.moment(step.due_day, step.due_time)
        opens = opening(calendar.moment(step.opens_day, step.opens_time), due)
        fields = {"classroom": classroom, "opens": opens, "due": due}
        if step.kind == Step.Kind.LESSON:
            readings.append(Reading(lesson=step.lesson, instructions=step.instructions, **fields))
            continue
        assignment = Assignment(**{name: getattr(step, name) for name in TERMS}, **fields)
        try:
            assignments.append((assignment, _deal(step, assignment, house, rng)))
        except DrillError as error:
            raise ValidationError(
                _("“%(step)s”, due on day %(day)s, cannot be given. %(reason)s")
                % {"step": step, "day": step.due_day, "reason": say(error)}
            ) from None
    with transaction.atomic():
        classroom.code = new_code()
        classroom.save()
        Start.objects.create(classroom=classroom, day=calendar.start, standard=course.standard)
        DayOff.objects.bulk_create(DayOff(classroom=classroom, day=day) for day in calendar.days_off)
        Reading.objects.bulk_create(readings)
        for scorecard in course.scorecards:
            classroom.scorecards.create(**scorecard)
        for assignment, hands in assignments:
            give(assignment, hands)
    return classroom


def size_of(quiz_set: QuizSet) -> int:
    return sum(count or 1 for count in quiz_set.items.values_list("count", flat=True))


def _check_size(steps: list[Step]) -> None:
    hands = sum(size_of(step.quiz_set) if step.quiz_set else step.size or 0 for step in steps)
    if hands > MOST_HANDS:
        raise ValidationError(
            _("A course can deal up to %(most)s hands, and this one has %(hands)s.")
            % {"most": MOST_HANDS, "hands": hands}
        )


def _deal(step: Step, assignment: Assignment, house: House, rng: Random) -> list[PendingQuestion]:
    if step.kind == Step.Kind.DRILL:
        return drill_hands(keyed_drill(step.drill), step.size or 1, house, rng)
    if step.kind == Step.Kind.EXAM:
        if not (standard := step.against):
            raise DrillError(_("The course has no standard. Choose one in its settings."))
        named = None
        # A step's own standard knows its house only by name, so it is dealt under the class's.
        if step.course.standard and not step.standard:
            named, house = step.course.standard.house, house_under(step.course.standard, house)
        return set_against(assignment, standard, house, step.size, rng, named)
    if step.quiz_set:
        if not 0 < (size := size_of(step.quiz_set)) <= MOST_SET_HANDS:
            raise DrillError(
                _("An assignment takes 1 to %(most)s hands, and this quiz has %(hands)s.")
                % {"most": MOST_SET_HANDS, "hands": size}
            )
        assignment.source, assignment.shuffle = step.quiz_set.title, step.quiz_set.shuffle
        return hands_of(step.quiz_set, house, rng)
    if not step.hands:
        raise DrillError(_("Its quiz has been deleted. Choose another, or remove the step."))
    return [PendingQuestion(Question.from_json(hand["deal"]), note=hand["note"]) for hand in step.hands]
