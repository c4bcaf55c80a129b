"""Who teaches a class, and the end of its course."""

from django.db import transaction
from django.utils import timezone

from trainer.accounts.models import User
from trainer.classes.assignments.changes import changing_terms, lock_class
from trainer.classes.live.leading import end_all
from trainer.classes.models import Classroom
from trainer.practice.models import Round


@transaction.atomic
def stop_teaching(classroom: Classroom, user: User) -> None:
    lock_class(classroom)
    classroom.co_instructors.remove(user)
    classroom.former_instructors.add(user)


def set_archived(classroom: Classroom, archived: bool) -> None:
    """Nobody owes work that falls due while the class is archived. Tries under way may be finished."""
    with changing_terms(classroom) as now:
        changed = Classroom.objects.filter(pk=classroom.pk).exclude(archived=archived)
        changed.update(archived=archived, archived_at=now if archived else None)
        if archived:
            end_all(classroom)


@transaction.atomic
def delete_class(classroom: Classroom) -> None:
    """Students keep their tries, which end now and are no longer withheld."""
    lock_class(classroom)
    now, rounds = timezone.now(), Round.objects.filter(sitting__assignment__classroom=classroom)
    rounds.filter(finished=None, deadline__gt=now).update(deadline=now, finished=now)
    rounds.filter(withheld=True, reveal_at__gt=now).update(reveal_at=now)
    rounds.update(home="")
    end_all(classroom)
    classroom.delete()
