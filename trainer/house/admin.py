"""The site's house in the admin. A section at its defaults has no row, so Django's pages do not serve."""

from collections.abc import Collection
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import AdminForm
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from trainer.accounts.views import user_of
from trainer.house.editing import restore, submit
from trainer.house.forms import SectionForm
from trainer.house.history import edition, latest_changes
from trainer.house.models import SITE, Change, HouseRule, NamedHouse
from trainer.house.rules import in_force
from trainer.house.sections import SECTIONS, Section
from trainer.house.summaries import summaries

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
        shown = edition(NamedHouse(SITE), SECTIONS.values())
        every = summaries(in_force(), SECTIONS.values())
        groups = {
            _("Pay tables"): [each for each in every if each.section.is_pay_table],
            _("Dealing and mastery"): [each for each in every if not each.section.is_pay_table],
        }
        return self._page(
            request,
            "overview",
            title=_("House rules"),
            groups=groups,
            changed=any(each.changed for each in every),
            edition=shown,
        )

    def edit(self, request: HttpRequest, slug: str) -> HttpResponse:
        self._admit(request)
        if slug not in SECTIONS:
            raise Http404("There is no such house rule.")
        site, section = NamedHouse(SITE), SECTIONS[slug]
        if "restore" in request.POST:
            done = _('"%(section)s" is back at its defaults.') % {"section": section.title}
            return self._restore(request, [section], done)
        shown = edition(site, [section])
        if request.method != "POST":
            form, stopped = SectionForm(site, section), None
        else:
            form, outcome = submit(site, section, user_of(request), request.POST)
            if outcome.saved:
                self._log(request, outcome.changes)
                form.announce(request)
                return redirect(_OVERVIEW)
            stopped = outcome.stopped
        return self._page(
            request,
            "section",
            title=section.title,
            section=section,
            form=form,
            fieldsets=AdminForm(form, [(None, {"fields": list(form.fields)})], {}),  # type: ignore[arg-type]
            stopped=stopped,
            changed=form.initial != form.defaults,
            edition=shown,
            log=latest_changes(site, section),
        )

    def _admit(self, request: HttpRequest) -> None:
        if not self.has_module_permission(request):
            raise PermissionDenied(_("Only an admin can change the house rules."))

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        return render(request, f"house/{name}.html", self.admin_site.each_context(request) | context)

    def _restore(self, request: HttpRequest, sections: Collection[Section], done: str) -> HttpResponse:
        try:
            outcome = restore(NamedHouse(SITE), sections, user_of(request), request.POST)
        except ValidationError as error:
            messages.error(request, " ".join(error.messages))
            return redirect(request.path)
        if not outcome.saved:
            return self._page(
                request,
                "restore",
                title=_("Restore the defaults"),
                stopped=outcome.stopped,
                edition=request.POST["restore"],
            )
        self._log(request, outcome.changes)
        messages.success(request, done)
        return redirect(_OVERVIEW)

    def _log(self, request: HttpRequest, changes: Collection[Change]) -> None:
        for change in changes:
            # The log links to an object by its key, and these pages go by the section's slug.
            rule = HouseRule(pk=change.section)
            entry = self.log_change(request, rule, [{"changed": {"fields": list(change.edits)}}])
            # The home page lists recent actions by this name, which would otherwise be the slug.
            entry.object_repr = str(SECTIONS[change.section].title)
            entry.save()
