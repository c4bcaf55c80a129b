"""Every change to a set. Its items stay numbered from 1 with no gaps. No round is ever touched."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from datetime import timedelta

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import DatabaseError, transaction
from django.db.models import Count, F, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.house.rules import in_force
from trainer.quizzes.batches import store_in_batches
from trainer.quizzes.models import (
    LONGEST_TITLE,
    MOST_FROM_RECIPES,
    MOST_HANDS,
    UNFINISHED,
    Item,
    QuizSet,
    State,
)
from trainer.quizzes.obstacles import obstacle_to

# The largest set is stored in a few seconds.
ABANDONED_AFTER = timedelta(minutes=10)


class SetError(ValueError):
    """Why a set cannot be changed so."""


def check_size(fixed: int, from_recipes: int) -> None:
    if from_recipes > MOST_FROM_RECIPES:
        raise SetError(
            _("A quiz's recipes may deal %(most)s hands in all, and this makes %(count)s.")
            % {"most": MOST_FROM_RECIPES, "count": intcomma(from_recipes)}
        )
    if fixed + from_recipes > MOST_HANDS:
        raise SetError(
            _("A quiz may have %(most)s hands, and this makes %(count)s.")
            % {"most": intcomma(MOST_HANDS), "count": intcomma(fixed + from_recipes)}
        )


def create_set(quiz_set: QuizSet, items: Sequence[Item]) -> QuizSet:
    """The set appears whole or not at all."""
    clear_abandoned()
    state, quiz_set.state, quiz_set.begun = quiz_set.state, UNFINISHED, timezone.now()
    quiz_set.save()
    for position, item in enumerate(items, 1):
        item.quiz_set, item.position = quiz_set, position
    try:
        store_in_batches(Item.objects, items)
    except DatabaseError:
        quiz_set.delete()
        raise
    quiz_set.state, quiz_set.begun = state, None
    quiz_set.save(update_fields=["state", "begun"])
    return quiz_set


def clear_abandoned(**signal: object) -> None:
    """Delete the quizzes that a stopped server left unfinished."""
    QuizSet.objects.filter(state=UNFINISHED).exclude(begun__gt=timezone.now() - ABANDONED_AFTER).delete()


def duplicate_set(original: QuizSet, author: User, title: str = "") -> QuizSet:
    """A draft with no tries and no statistics. It takes the settings that `original` has, saved or not."""
    twin, suggested = copy(original), _("%(title)s (copy)")
    room = LONGEST_TITLE - len(suggested % {"title": ""})
    twin.pk, twin.author, twin.state = None, author, State.DRAFT
    twin.title = title or suggested % {"title": original.title[:room]}
    return create_set(twin, [twin_of(item) for item in original.items.all()])


def twin_of(item: Item) -> Item:
    twin = copy(item)
    twin.pk, twin.label = None, uuid.uuid4()
    return twin


def set_state(quiz_set: QuizSet, state: State) -> None:
    if state == State.PUBLISHED and (obstacle := obstacle_to(quiz_set, in_force())):
        raise SetError(_("%(reason)s Mend that, and then publish it.") % {"reason": obstacle})
    quiz_set.state = state
    quiz_set.save(update_fields=["state"])


@transaction.atomic
def save_item(quiz_set: QuizSet, item: Item, place: int | None = None, replacing: Item | None = None) -> None:
    """Put an unsaved item at `place`; by default where the one that it replaces is, or else last."""
    _lock(quiz_set)
    item.quiz_set, item.position = quiz_set, quiz_set.items.count() + 1
    if replacing and (old := quiz_set.items.filter(pk=replacing.pk).first()):
        item.pk, item.position = old.pk, old.position
        if item.terms == old.terms:
            item.label = old.label
    item.save()
    sizes = quiz_set.items.aggregate(fixed=Count("pk") - Count("count"), from_recipes=Sum("count", default=0))
    check_size(**sizes)
    if place:
        move_item(item, place)


@transaction.atomic
def move_item(item: Item, place: int) -> None:
    """A place beyond either end means that end."""
    _lock(item.quiz_set)
    items = item.quiz_set.items
    if (was := items.filter(pk=item.pk).values_list("position", flat=True).first()) is None:
        return
    item.position = max(1, min(place, items.count()))
    passed = items.filter(position__range=sorted((was, item.position)))
    passed.update(position=F("position") + (1 if item.position < was else -1))
    item.save(update_fields=["position"])


@transaction.atomic
def delete_item(item: Item) -> bool:
    """Returns whether that emptied a published set, which then becomes a draft."""
    move_item(item, MOST_HANDS)
    item.delete()
    return bool(QuizSet.objects.published().filter(pk=item.quiz_set_id, items=None).update(state=State.DRAFT))


@contextmanager
def locked(quiz_set: QuizSet) -> Iterator[bool]:
    """A transaction in which nobody else changes the set. Gives whether the set still exists."""
    with transaction.atomic():
        yield _lock(quiz_set)


def _lock(quiz_set: QuizSet) -> bool:
    return bool(QuizSet.objects.filter(pk=quiz_set.pk).select_for_update().values_list("pk"))
