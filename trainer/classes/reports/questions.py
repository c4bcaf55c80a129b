"""How a class did on each question of an assignment. Only first tries are alike, so only they count."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from django.db.models import Count, QuerySet

from poker_rules.phrases import Text
from trainer.classes.models import AssignedHand, Assignment
from trainer.drills.kinds import KINDS
from trainer.drills.kinds.base import Kind, Point
from trainer.drills.misreads import MISREADS, Misread
from trainer.practice.models import Answer, Dealt
from trainer.practice.screen.presenters import said, said_against


class WrongAnswer(NamedTuple):
    said: Point
    times: int
    misread: Misread | None


class Camp(NamedTuple):
    """The wrong answers that one misread explains, or that none does."""

    misread: Misread | None
    # The commonest first.
    answers: list[WrongAnswer]

    @property
    def times(self) -> int:
        return sum(each.times for each in self.answers)


class QuestionReport(NamedTuple):
    hand: Dealt
    right: int
    # The commonest first.
    wrong: list[WrongAnswer]

    @property
    def answered(self) -> int:
        return self.right + sum(each.times for each in self.wrong)

    @property
    def percent(self) -> int:
        return 100 * self.right // self.answered if self.answered else 0

    @property
    def camps(self) -> list[Camp]:
        """The largest first, and last the answers that fit no misread."""
        found = defaultdict(list)
        for each in self.wrong:
            found[each.misread].append(each)
        camps = [Camp(misread, answers) for misread, answers in found.items()]
        return sorted(camps, key=lambda camp: (not camp.misread, -camp.times))

    @property
    def commonest(self) -> Misread | None:
        return next((camp.misread for camp in self.camps), None)

    @property
    def expected(self) -> Point:
        question = self.hand.question
        if question.boxes[1:]:
            return Point(Text("Every bet as on the table", "the right answer"))
        return said(question, KINDS[question.kind].answer(question))

    @property
    def kind(self) -> Kind:
        return KINDS[self.hand.question.kind]


def question_reports(assignment: Assignment, hands: Sequence[AssignedHand]) -> list[QuestionReport]:
    answers: QuerySet[Answer] = Answer.objects.filter(
        round__in=assignment.sittings.filter(number=1).values("round"), round__isnull=False
    )
    replies = defaultdict(list)
    counted = answers.values_list("item", "given", "correct", "misreads").annotate(times=Count("pk"))
    for item, given, correct, misreads, times in counted.order_by("-times", "given"):
        replies[item].append((given, correct, misreads, times))
    return [report_on(hand, replies[hand.item]) for hand in hands]


def report_on(hand: Dealt, replies: Iterable[tuple[str, bool, str, int]]) -> QuestionReport:
    """Each reply comes with whether it is right, its misreads and how many gave it."""
    question, right = hand.question, 0
    expected = KINDS[question.kind].answer(question)
    # Replies that mean the same, such as five cards of the same ranks, are one answer.
    wrong: dict[Hashable, WrongAnswer] = {}
    for given, correct, misreads, times in replies:
        if correct:
            right += times
            continue
        meaning = KINDS[question.kind].meaning(question, given)
        same = wrong.get(meaning) or WrongAnswer(
            said_against(question, given, expected), 0, MISREADS.get(misreads.partition(" ")[0])
        )
        wrong[meaning] = same._replace(times=same.times + times)
    return QuestionReport(hand, right, sorted(wrong.values(), key=lambda each: -each.times))
