"""The pages for editing house rules. A section at its defaults has no row, so Django's own do not serve."""

from collections.abc import Collection, Iterator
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
from django.utils.translation import gettext as _

from trainer.drills.house import House
from trainer.house.forms import SectionForm
from trainer.house.history import edition, latest_changes, note_change
from trainer.house.models import HouseRule
from trainer.house.rules import in_force, rules_changed, set_values
from trainer.house.sections import SECTIONS, Section, say_value
from trainer.house.values import Values, values_of

_OVERVIEW = "admin:house_houserule_changelist"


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
            return self._restore(request, SECTIONS.values(), _("Every house rule is back at its defaults."))
        shown, house = edition(SECTIONS.values()), in_force()
        summaries = [_summary(section, house) for section in SECTIONS.values()]
        groups = {
            _("Pay tables"): [each for each in summaries if each["section"].is_pay_table],
            _("Dealing and mastery"): [each for each in summaries if not each["section"].is_pay_table],
        }
        return self._page(
            request,
            "overview",
            title=_("House rules"),
            groups=groups,
            changed=house != House(),
            edition=shown,
        )

    def edit(self, request: HttpRequest, slug: str) -> HttpResponse:
        self._admit(request)
        if slug not in SECTIONS:
            raise Http404("There is no such house rule.")
        section = SECTIONS[slug]
        if "restore" in request.POST:
            done = _('"%(section)s" is back at its defaults.') % {"section": section.title}
            return self._restore(request, [section], done)
        posted = request.method == "POST"
        with _taking_turns() if posted else nullcontext():
            shown, values = edition([section]), values_of(in_force(), slug)
            form = SectionForm(section, values, request.POST if posted else None)
            if form.is_valid():
                self._put_in_force(request, section, form.cleaned_data)
        if form.is_valid():
            messages.success(
                request,
                _('"%(section)s" is saved, and is in force from now on.') % {"section": section.title},
            )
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
            edition=shown,
            log=latest_changes(section),
        )

    def _admit(self, request: HttpRequest) -> None:
        if not self.has_module_permission(request):
            raise PermissionDenied(_("Only an admin can change the house rules."))

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        return render(request, f"house/{name}.html", self.admin_site.each_context(request) | context)

    def _restore(self, request: HttpRequest, sections: Collection[Section], done: str) -> HttpResponse:
        """The button's value is the edition that its page showed. A post without one is not checked."""
        with _taking_turns():
            house = in_force()
            undoes_something = any(
                values_of(house, each.slug) != values_of(House(), each.slug) for each in sections
            )
            if undoes_something and request.POST["restore"] not in ("", edition(sections)):
                messages.error(
                    request,
                    _("This was changed elsewhere after you opened the page, so nothing was restored."),
                )
                return redirect(request.path)
            for section in sections:
                self._put_in_force(request, section, values_of(House(), section.slug))
        messages.success(request, done)
        return _changed(request)

    def _put_in_force(self, request: HttpRequest, section: Section, values: Values) -> None:
        before = values_of(in_force(), section.slug)
        set_values(section.slug, values)
        if change := note_change(section, request.user.pk, before, values):
            entry = self.log_change(
                request, HouseRule(pk=section.slug), [{"changed": {"fields": list(change.edits)}}]
            )
            # The home page lists recent actions by this name, which would otherwise be the slug.
            entry.object_repr = str(section.title)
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
        for name, label, *_rest in section.settings
    ]
    return {"section": section, "rows": rows, "changed": values != defaults}
