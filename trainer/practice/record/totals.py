"""A learner's running totals, as stored. Pages read these, so their cost does not grow with the record."""

from collections.abc import Collection, Iterable

from django.db import connection, transaction
from django.db.models import QuerySet

from trainer.accounts.models import User
from trainer.drills.coach.tallies import Key, Topic, Total, Try, count
from trainer.practice.models import Answer, Tally
from trainer.practice.record.queries import read_totals, write_totals

Totals = dict[Key, Total]


def lock(*user_ids: int) -> None:
    """Make writes to these learners' records take turns, until the transaction ends.

    SQLite needs nothing: its transactions all take turns.
    """
    if connection.features.has_select_for_update:
        # In a fixed order, so that two callers cannot each wait for the other.
        users = User.objects.filter(pk__in=user_ids).order_by("pk")
        list(users.select_for_update(no_key=True).values_list("pk"))


def totals_of(user: User | None, *topics: Topic) -> Totals:
    """Of these topics, or of all."""
    return read_totals(user.pk, topics or list(Topic)) if user else {}


def totals_named(user: User | None, keys: Collection[str]) -> Totals:
    """Of these skills and misreads alone."""
    return read_totals(user.pk, (Topic.SKILL, Topic.MISREAD), keys) if user and keys else {}


def totals_by_user(tallies: QuerySet[Tally]) -> dict[int, Totals]:
    found: dict[int, Totals] = {}
    rows = tallies.values_list("user_id", "topic", "key", "answered", "right", "ms", "detail")
    for user_id, topic, key, *figures in rows:
        found.setdefault(user_id, {})[topic, key] = Total(*figures)
    return found


def add_to_totals(user_id: int, answers: Iterable[Answer]) -> None:
    """The caller holds the learner's lock."""
    tries = [as_try(answer) for answer in answers]
    keys = {key for one in tries for key in one.counted_in()}
    if not keys:
        return
    totals = read_totals(user_id, {topic for topic, _ in keys}, {name for _, name in keys})
    for one in tries:
        count(totals, one)
    write_totals(user_id, {key: totals[key] for key in keys})


def rebuild(user: User, *, save: bool = True) -> bool:
    """Count a learner's record afresh. Returns whether the stored totals were different.

    A long record takes seconds, so it is counted with no lock. Only what came meanwhile is counted under it.
    """
    totals: Totals = {}
    answers = Answer.objects.seen_by(user)
    counted = _count_into(totals, answers)
    if totals == totals_of(user):
        return False
    with transaction.atomic():
        lock(user.pk)
        since = set(answers.values_list("pk", flat=True)) - counted
        _count_into(totals, answers.filter(pk__in=since))
        differed = totals != totals_of(user)
        if differed and save:
            Tally.objects.filter(user=user).delete()
            write_totals(user.pk, totals)
    return differed


def _count_into(totals: Totals, answers: QuerySet[Answer]) -> set[int]:
    """Returns the ids of the answers counted."""
    counted = set()
    for answer in answers.defer("deal").iterator():
        count(totals, as_try(answer))
        counted.add(answer.pk)
    return counted


def as_try(answer: Answer) -> Try:
    return Try(
        number=answer.pk,
        day=answer.day,
        game=answer.game,
        kind=answer.kind,
        level=answer.level,
        seats=answer.seats,
        first_try=answer.first_try,
        right=answer.correct,
        ms=answer.ms,
        category=answer.category,
        given=answer.given,
        traps=tuple(answer.traps.split()),
        misreads=tuple(answer.misreads.split()),
        let_stand=bool(answer.pushed) and answer.given == answer.pushed,
    )
