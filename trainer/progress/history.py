"""A learner's answers, filtered and paged."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, time
from typing import Any, NamedTuple

from django import forms
from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Concat
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from poker_rules import GAMES
from trainer.drills.kinds import KINDS, count_chips
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer
from trainer.practice.screen.forms import game_choices
from trainer.ui.language import say
from trainer.ui.texts import StrOrPromise

PAGE_SIZE = 20
_RESULTS = {"right": Q(correct=True), "wrong": Q(correct=False), "slow": Q(slow=True)}
_LARGEST_KEY = 2**63 - 1
# Nearer the calendar's ends, a time may have no equal in UTC.
_FIRST_DAY, _LAST_DAY = date(2, 1, 1), date(9998, 1, 1)


def _named(things: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(slug, say(thing)) for slug, thing in things.items()]


def _choice(
    label: StrOrPromise, choices: Callable[[], Iterable[tuple[str, Any]]], unknown: StrOrPromise
) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        required=False,
        choices=lambda: [("", _("All")), *choices()],
        error_messages={"invalid_choice": unknown},
    )


def _date(label: StrOrPromise) -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        widget=forms.DateInput({"type": "date"}),
        error_messages={
            "invalid": gettext_lazy("That is not a date. Give the year, month and day, as in 2026-03-31.")
        },
    )


def _place() -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=1, max_value=_LARGEST_KEY)


def _moment(day: date, clock: time) -> datetime:
    """In the reader's time zone, as the page, the file and each answer's own page give their dates."""
    return datetime.combine(min(max(day, _FIRST_DAY), _LAST_DAY), clock, timezone.get_current_timezone())


class Filters(forms.Form):
    game = _choice(
        gettext_lazy("Game"),
        game_choices,
        gettext_lazy('There is no game called "%(value).40s". Choose one from the list.'),
    )
    kind = _choice(
        gettext_lazy("Question"),
        lambda: _named(KINDS),
        gettext_lazy('There is no question called "%(value).40s". Choose one from the list.'),
    )
    result = _choice(
        gettext_lazy("Result"),
        lambda: [("right", _("Right")), ("wrong", _("Wrong")), ("slow", _("Slow"))],
        gettext_lazy('There is no result called "%(value).40s". Choose one from the list.'),
    )
    misread = _choice(
        gettext_lazy("Misread"),
        lambda: sorted(_named(MISREADS), key=lambda choice: choice[1]),
        gettext_lazy('There is no misread called "%(value).40s". Choose one from the list.'),
    )
    since = _date(pgettext_lazy("first date", "From"))
    until = _date(pgettext_lazy("last date", "To"))

    def clean(self) -> None:
        chosen = self.cleaned_data
        if chosen.get("since") and chosen.get("until") and chosen["since"] > chosen["until"]:
            self.add_error("until", _('This is before the "From" date. Swap them, or clear one.'))
        game, kind = GAMES.get(chosen.get("game", "")), KINDS.get(chosen.get("kind", ""))
        if game and kind and not kind.offered(game):
            self.add_error(
                "kind", _('%(game)s has no "%(kind)s" questions.') % {"game": say(game), "kind": say(kind)}
            )

    def apply(self, answers: QuerySet[Answer]) -> QuerySet[Answer]:
        chosen = self.cleaned_data
        answers = answers.filter(**{name: chosen[name] for name in ("game", "kind") if chosen[name]})
        if chosen["game"]:
            answers = answers.exclude(kind=count_chips.KIND.slug)
        if chosen["since"]:
            answers = answers.filter(created__gte=_moment(chosen["since"], time.min))
        if chosen["until"]:
            # The second of the two, where clocks go back at midnight.
            answers = answers.filter(created__lte=_moment(chosen["until"], time.max.replace(fold=1)))
        if chosen["result"]:
            answers = answers.filter(_RESULTS[chosen["result"]])
        if chosen["misread"]:
            # Spaces on both sides keep one slug from matching inside another.
            spaced = Concat(Value(" "), "misreads", Value(" "), output_field=TextField())
            answers = answers.alias(spaced=spaced).filter(spaced__contains=f" {chosen['misread']} ")
        return answers


class Place(forms.Form):
    """Where a page starts. An answer marks it, so a deep page costs no more than the first."""

    before = _place()
    after = _place()


class Page(NamedTuple):
    # The newest first.
    answers: list[Answer]
    has_newer: bool
    has_older: bool


def page(answers: QuerySet[Answer], before: int | None = None, after: int | None = None) -> Page:
    if after:
        newer = list(answers.filter(pk__gt=after).order_by("pk")[: PAGE_SIZE + 1])
        if len(newer) > PAGE_SIZE:
            return Page(newer[:PAGE_SIZE][::-1], True, True)
        # Few are newer, so the first page holds them all.
        before = None
    found = list((answers.filter(pk__lt=before) if before else answers).order_by("-pk")[: PAGE_SIZE + 1])
    if before and not found:
        return page(answers)
    return Page(found[:PAGE_SIZE], bool(before), len(found) > PAGE_SIZE)
