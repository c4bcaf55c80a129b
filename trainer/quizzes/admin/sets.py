"""The list of sets, and one set's page: its settings beside its items."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from random import Random
from typing import Any

from django.contrib import admin, messages
from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from trainer.drills.dealing.dealer import DrillError
from trainer.house.stoppages import Edit, Stoppage, finder
from trainer.quizzes import editing
from trainer.quizzes.admin import files, items
from trainer.quizzes.admin.history import in_words, log
from trainer.quizzes.admin.pages import (
    ITEMS_A_PAGE,
    author_of,
    authors_house,
    is_author,
    set_url,
    visible_sets,
)
from trainer.quizzes.entries import Entry
from trainer.quizzes.forms import QuizSetForm, SettingsForm
from trainer.quizzes.models import QuizSet, State
from trainer.quizzes.obstacles import obstacle_to, obstacles
from trainer.quizzes.starters import install_starters
from trainer.quizzes.statistics import figures_of
from trainer.quizzes.tries import start_preview
from trainer.ui.language import say

# These take the settings as typed, and save nothing to the set.
_USES = ("preview", "duplicate")
_NOW = {
    State.PUBLISHED: gettext_lazy('"%(title)s" is published: learners can find it in the library.'),
    State.ARCHIVED: gettext_lazy(
        '"%(title)s" is archived. It has left the library, and its results are kept.'
    ),
    State.DRAFT: gettext_lazy('"%(title)s" is a draft, which learners cannot find.'),
}


class QuizSetAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = SettingsForm
    list_display = ["named", "state", "hands", "written_by"]
    list_filter = ["state"]
    list_select_related = ["author"]
    search_fields = ["title", "description"]
    ordering = ["-pk"]
    actions = ["publish", "archive", "duplicate"]
    show_facets = admin.ShowFacets.NEVER
    change_form_template = "admin/quizzes/set.html"
    change_list_template = "admin/quizzes/sets.html"

    def get_urls(self) -> list[URLPattern]:
        views: list[tuple[str, Any, str]] = [
            ("import/", files.import_set, "import"),
            ("template.<slug:extension>", files.template, "template"),
            ("<int:pk>/export.<slug:extension>", files.export, "export"),
            ("<int:pk>/use/", use, "use"),
            ("<int:pk>/items/add/", items.edit, "add_item"),
            ("<int:pk>/items/<int:item_pk>/", items.edit, "item"),
            ("<int:pk>/items/<int:item_pk>/arrange/", items.arrange, "arrange"),
        ]
        guarded = self.admin_site.admin_view
        own = [path(route, guarded(view), name=f"quizzes_{name}") for route, view, name in views]
        return own + super().get_urls()

    # An instructor holds no permission of Django's, so these are all the rights that the role gives.

    def has_module_permission(self, request: HttpRequest) -> bool:
        return is_author(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return is_author(request)

    def has_view_permission(self, request: HttpRequest, obj: QuizSet | None = None) -> bool:
        return is_author(request)

    def has_change_permission(self, request: HttpRequest, obj: QuizSet | None = None) -> bool:
        return is_author(request) and (obj is None or obj.editable_by(author_of(request)))

    def has_delete_permission(self, request: HttpRequest, obj: QuizSet | None = None) -> bool:
        return self.has_change_permission(request, obj)

    def get_queryset(self, request: HttpRequest) -> QuerySet[QuizSet]:
        return visible_sets(request).with_sizes().order_by()

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Django would list every item, and count the tries as going too."""
        sets = list(objs)
        going = [
            _("%(title)s, with its items. Learners keep their answers and results.") % {"title": each}
            for each in sets
        ]
        refused = {_("someone else's quiz") for each in sets if not self.has_delete_permission(request, each)}
        return going, {_("quizzes"): len(sets)}, refused, []

    # The list

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        install_starters()
        published = visible_sets(request).published()
        own = published if request.user.is_superuser else published.filter(author=author_of(request))
        return super().changelist_view(request, {"obstacles": obstacles(own, authors_house(request))})

    @admin.display(description=gettext_lazy("title"), ordering="title")
    def named(self, quiz_set: QuizSet) -> str:
        return str(quiz_set)

    @admin.display(description=gettext_lazy("hands"), ordering="size")
    def hands(self, quiz_set: Any) -> str:
        return intcomma(quiz_set.size)

    @admin.display(description=gettext_lazy("author"), ordering="author__username")
    def written_by(self, quiz_set: QuizSet) -> str:
        return str(quiz_set.author or "–")

    @admin.action(description=gettext_lazy("Publish the selected quizzes"))
    def publish(self, request: HttpRequest, queryset: QuerySet[QuizSet]) -> None:
        _set_state(request, queryset, State.PUBLISHED)

    @admin.action(description=gettext_lazy("Archive the selected quizzes"))
    def archive(self, request: HttpRequest, queryset: QuerySet[QuizSet]) -> None:
        _set_state(request, queryset, State.ARCHIVED)

    @admin.action(description=gettext_lazy("Duplicate the selected quizzes"))
    def duplicate(self, request: HttpRequest, queryset: QuerySet[QuizSet]) -> None:
        for quiz_set in list(queryset):
            _duplicate(request, quiz_set)

    # One set

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        """Django's own view is one transaction, so whatever goes through the items is done around it."""
        then = request.POST.get("then")
        quiz_set = self.get_object(request, object_id) if object_id and request.method == "POST" else None
        if quiz_set and then in _USES:
            typed = QuizSetForm(request.POST, instance=quiz_set)
            if typed.is_valid():
                return _use(
                    request, quiz_set, typed.cleaned_data["title"] if "title" in typed.changed_data else ""
                )
        with editing.locked(quiz_set) if quiz_set else nullcontext():
            response = super().changeform_view(request, object_id, form_url, extra_context)
        if isinstance(response, TemplateResponse):
            if response.context_data and (shown := response.context_data["original"]):
                response.context_data |= _listing(request, shown)
        elif quiz_set and then in State.values:
            _set_state(request, QuizSet.objects.filter(pk=quiz_set.pk), State(then))
        return response

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        response = super().history_view(request, object_id, extra_context)
        if isinstance(response, TemplateResponse) and response.context_data:
            for entry in response.context_data["action_list"]:
                entry.change_message = in_words(entry)
        return response

    def save_model(self, request: HttpRequest, obj: QuizSet, form: Any, change: bool) -> None:
        if change:
            obj.save(update_fields=QuizSetForm.Meta.fields)
        else:
            obj.author = author_of(request)
            obj.save()

    def response_add(self, request: HttpRequest, obj: QuizSet, post_url_continue: Any = None) -> HttpResponse:
        messages.success(
            request, _('"%(title)s" is saved as a draft. Now give it some hands.') % {"title": obj}
        )
        return redirect(set_url(obj))

    def response_change(self, request: HttpRequest, obj: QuizSet) -> HttpResponse:
        if not request.POST.get("then"):
            messages.success(
                request, _("The settings are saved. Tries under way keep the ones they began with.")
            )
        return redirect(set_url(obj))


def _listing(request: HttpRequest, quiz_set: QuizSet) -> dict[str, Any]:
    house = authors_house(request)
    page = Paginator(quiz_set.items.all(), ITEMS_A_PAGE).get_page(request.GET.get("page"))
    entries = [Entry(item, house) for item in page]
    figures = figures_of(entries)
    return {
        "title": str(quiz_set),
        "subtitle": None,
        "house_name": house.rules.house,
        "page": page,
        "rows": [(entry, figures.get(entry.item.label)) for entry in entries],
        "obstacle": (entries or quiz_set.is_published) and obstacle_to(quiz_set, house),
    }


@finder
def stopped_sets(edit: Edit) -> Iterator[Stoppage]:
    published = QuizSet.objects.published()
    for quiz_set, obstacle in obstacles(published, edit.after).items():
        if not obstacle_to(quiz_set, edit.before):
            yield Stoppage(
                obstacle, set_url(quiz_set) if edit.editor.can_teach else quiz_set.get_absolute_url()
            )


@require_POST
def use(request: HttpRequest, pk: int) -> HttpResponse:
    """Duplicate or preview a set, which needs no right to change it."""
    return _use(request, get_object_or_404(visible_sets(request), pk=pk))


def _use(request: HttpRequest, quiz_set: QuizSet, new_title: str = "") -> HttpResponse:
    if request.POST.get("then") == "duplicate":
        return redirect(set_url(_duplicate(request, quiz_set, new_title)))
    try:
        return redirect(
            start_preview(author_of(request), quiz_set, authors_house(request), Random(), set_url(quiz_set))
        )
    except DrillError as error:
        messages.error(request, say(error))
        return redirect(set_url(quiz_set))


def _duplicate(request: HttpRequest, quiz_set: QuizSet, title: str = "") -> QuizSet:
    twin = editing.duplicate_set(quiz_set, author_of(request), title)
    log(request, twin, "copied", title=str(QuizSet.objects.filter(pk=quiz_set.pk).first()))
    messages.success(request, _('"%(title)s" is a draft of your own.') % {"title": twin})
    return twin


def _set_state(request: HttpRequest, sets: Iterable[QuizSet], state: State) -> None:
    for quiz_set in list(sets):
        try:
            if not quiz_set.editable_by(author_of(request)):
                raise editing.SetError(
                    _('"%(title)s" is someone else\'s, so it was left as it is.') % {"title": quiz_set}
                )
            editing.set_state(quiz_set, state)
        except editing.SetError as error:
            messages.error(request, str(error))
        else:
            log(request, quiz_set, state)
            messages.success(request, _NOW[state] % {"title": quiz_set})
