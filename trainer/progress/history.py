"""A learner's answers, filtered and paged."""

from datetime import date, datetime, time
from typing import Any, NamedTuple

from django import forms
from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Concat
from django.utils import timezone

from poker_rules import GAMES
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer

PAGE_SIZE = 20
_RESULTS = {"right": Q(correct=True), "wrong": Q(correct=False), "slow": Q(slow=True)}
_LARGEST_KEY = 2**63 - 1
# Nearer the calendar's ends, a time may have no equal in UTC.
_FIRST_DAY, _LAST_DAY = date(2, 1, 1), date(9998, 1, 1)


def _choice(label: str, names: dict[str, Any]) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        required=False,
        choices=[("", "All"), *((slug, str(name)) for slug, name in names.items())],
        error_messages={
            "invalid_choice": f'There is no {label.lower()} called "%(value).40s". Choose one from the list.'
        },
    )


def _date(label: str) -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}),
        error_messages={"invalid": "That is not a date. Give the year, month and day, as in 2026-03-31."},
    )


def _place() -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=1, max_value=_LARGEST_KEY)


def _moment(day: date, clock: time) -> datetime:
    """In the reader's time zone, as the page, the file and each answer's own page give their dates."""
    return datetime.combine(min(max(day, _FIRST_DAY), _LAST_DAY), clock, timezone.get_current_timezone())


class Filters(forms.Form):
    game = _choice("Game", dict(GAMES))
    kind = _choice("Question", KINDS)
    result = _choice("Result", {name: name.capitalize() for name in _RESULTS})
    misread = _choice("Misread", dict(sorted(MISREADS.items(), key=lambda item: item[1].name)))
    since = _date("From")
    until = _date("To")

    def clean(self) -> None:
        chosen = self.cleaned_data
        if chosen.get("since") and chosen.get("until") and chosen["since"] > chosen["until"]:
            self.add_error("until", 'This is before the "From" date. Swap them, or clear one.')
        game, kind = GAMES.get(chosen.get("game", "")), KINDS.get(chosen.get("kind", ""))
        if game and kind and not kind.offered(game):
            self.add_error("kind", f'{game} has no "{kind}" questions.')

    def apply(self, answers: QuerySet[Answer]) -> QuerySet[Answer]:
        chosen = self.cleaned_data
        answers = answers.filter(**{name: chosen[name] for name in ("game", "kind") if chosen[name]})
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
