"""The pages for editing house rules. A section at its defaults has no row, so Django's own do not serve."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import AdminForm
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path

from trainer.drills.house import House
from trainer.house.forms import SectionForm
from trainer.house.models import Change, HouseRule
from trainer.house.rules import Values, in_force, rules_changed, set_values, values_of
from trainer.house.sections import SECTIONS, Section, say_value

_OVERVIEW = "admin:house_houserule_changelist"
_CHANGES_SHOWN = 10


@admin.register(HouseRule)
class HouseRuleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.overview), name="house_houserule_changelist"),
            path("<slug:slug>/change/", guarded(self.edit), name="house_houserule_change"),
        ]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"change": request.user.is_superuser}

    def overview(self, request: HttpRequest) -> HttpResponse:
        self._admit(request)
        if "restore" in request.POST:
            return self._restore(request, SECTIONS.values(), "Every house rule")
        house = in_force()
        summaries = [_summary(section, house) for section in SECTIONS.values()]
        groups = {
            "Pay tables": [each for each in summaries if each["section"].is_pay_table],
            "Dealing and mastery": [each for each in summaries if not each["section"].is_pay_table],
        }
        return self._page(request, "overview", title="House rules", groups=groups, changed=house != House())

    def edit(self, request: HttpRequest, slug: str) -> HttpResponse:
        self._admit(request)
        if slug not in SECTIONS:
            raise Http404("There is no such house rule.")
        section = SECTIONS[slug]
        if "restore" in request.POST:
            return self._restore(request, [section], f'"{section.title}"')
        posted = request.method == "POST"
        with _taking_turns() if posted else nullcontext():
            values = values_of(in_force(), slug)
            form = SectionForm(section, values, request.POST if posted else None)
            if form.is_valid():
                self._put_in_force(request, section, form.cleaned_data)
        if form.is_valid():
            messages.success(request, f'"{section.title}" is saved, and is in force from now on.')
            for doubt in form.doubts():
                messages.warning(request, doubt)
            return _changed(request)
        return self._page(
            request,
            "section",
            title=section.title,
            section=section,
            form=form,
            fieldsets=AdminForm(form, [(None, {"fields": list(form.fields)})], {}),  # type: ignore[arg-type]
            changed=values != values_of(House(), slug),
            log=Change.objects.filter(section=slug).select_related("admin")[:_CHANGES_SHOWN],
        )

    def _admit(self, request: HttpRequest) -> None:
        if not self.has_module_permission(request):
            raise PermissionDenied("Only an admin can change the house rules.")

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        return render(request, f"house/{name}.html", self.admin_site.each_context(request) | context)

    def _restore(self, request: HttpRequest, sections: Iterable[Section], what: str) -> HttpResponse:
        with _taking_turns():
            for section in sections:
                self._put_in_force(request, section, values_of(House(), section.slug))
        messages.success(request, f"{what} is back at its defaults.")
        return _changed(request)

    def _put_in_force(self, request: HttpRequest, section: Section, values: Values) -> None:
        """The log keeps the old values, so that a slip or a restoring can be undone by hand."""
        before = values_of(in_force(), section.slug)
        changes = [
            f"{label}: {say_value(values[name])} (was {say_value(before[name])})."
            for name, label, *_ in section.settings
            if values[name] != before[name]
        ]
        if changes:
            set_values(section.slug, values)
            change = Change.objects.create(
                section=section.slug, admin_id=request.user.pk, summary=" ".join(changes)
            )
            entry = self.log_change(request, HouseRule(section.slug), change.summary)
            # The home page lists recent actions by this name, which would otherwise be the slug.
            entry.object_repr = section.title
            entry.save()


@contextmanager
def _taking_turns() -> Iterator[None]:
    """A section at its defaults has no row to lock, so the row that names the model stands in."""
    stand_in = ContentType.objects.filter(pk=ContentType.objects.get_for_model(HouseRule).pk)
    with transaction.atomic():
        list(stand_in.select_for_update(no_key=True))
        yield


def _changed(request: HttpRequest) -> HttpResponse:
    rules_changed.send(HouseRule, request=request)
    return redirect(_OVERVIEW)


def _summary(section: Section, house: House) -> dict[str, Any]:
    values, defaults = values_of(house, section.slug), values_of(House(), section.slug)
    rows = [
        (label, say_value(values[name]), say_value(defaults[name]) if values[name] != defaults[name] else "")
        for name, label, *_ in section.settings
    ]
    return {"section": section, "rows": rows, "changed": values != defaults}
