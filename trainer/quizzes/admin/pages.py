"""What the admin's quiz pages share: who may see which set, the frame, and the way back."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.drills.house import House
from trainer.house.rules import house_for
from trainer.quizzes.models import UNFINISHED, Item, QuizSet, QuizSetQuerySet, State

ITEMS_A_PAGE = 25


def is_author(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.can_teach


def author_of(request: HttpRequest) -> User:
    if isinstance(request.user, User) and request.user.can_teach:
        return request.user
    raise PermissionDenied(_("Only admins and instructors can write quizzes."))


def authors_house(request: HttpRequest) -> House:
    """A set has no house of its own. Each author sees its answers under theirs, as each learner does."""
    return house_for(author_of(request).key)


def visible_sets(request: HttpRequest) -> QuizSetQuerySet:
    user, sets = author_of(request), QuizSet.objects.exclude(state=UNFINISHED)
    return sets if user.is_superuser else sets.filter(Q(author=user) | Q(state=State.PUBLISHED))


def own_set(request: HttpRequest, pk: int) -> QuizSet:
    quiz_set = get_object_or_404(visible_sets(request), pk=pk)
    if not quiz_set.editable_by(author_of(request)):
        raise PermissionDenied(_("This quiz is someone else's. Make a copy of it, and edit that."))
    return quiz_set


def page(request: HttpRequest, name: str, **context: Any) -> HttpResponse:
    return render(request, f"admin/quizzes/{name}.html", admin.site.each_context(request) | context)


def set_url(quiz_set: QuizSet) -> str:
    return reverse("admin:quizzes_quizset_change", args=[quiz_set.pk])


def item_in_list(item: Item, focus: str = "edit") -> str:
    """The page of the set that shows this item, with the keyboard on one of its controls."""
    number = (item.position - 1) // ITEMS_A_PAGE + 1
    return f"{set_url(item.quiz_set)}?page={number}&item={item.pk}&focus={focus}"
