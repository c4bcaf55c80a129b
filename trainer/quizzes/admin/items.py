"""Writing one item, and arranging the items of a set."""

from random import Random
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from trainer.drills.house import House
from trainer.quizzes import editing
from trainer.quizzes.admin.history import log
from trainer.quizzes.admin.item_form import NEW, RECIPE, ItemForm
from trainer.quizzes.admin.pages import author_of, authors_house, item_in_list, own_set, page, set_url
from trainer.quizzes.entries import Entry
from trainer.quizzes.models import Item, QuizSet, State

# What the next item takes over from the last, since an author writes several of a kind.
_CARRIED = ("mode", "game", "question", "level")
_STEPS = {"up": -1, "down": 1}
_DELETED = gettext_lazy(
    "This item was deleted after you opened the page, so nothing was saved. What you "
    "typed is still here: save again to add it as a new item."
)
_SET_DELETED = gettext_lazy(
    "This quiz was deleted after you opened the page, so nothing was saved. What you typed"
    " is still here: save again to put it in a new draft quiz."
)


def edit(request: HttpRequest, pk: int, item_pk: int | None = None) -> HttpResponse:
    quiz_set, house = _set_unless_deleted(request, pk), authors_house(request)
    then = request.POST.get("then", "save") if request.method == "POST" else "look"
    if then in ("save", "another"):
        return _save(request, quiz_set, item_pk, house, then) if quiz_set else _rescue(request, house, then)
    old = _find(quiz_set, item_pk) if quiz_set else None
    if request.method == "POST":
        form = ItemForm(request.POST.dict(), house)
    elif not quiz_set:
        return _set_deleted(request)
    elif old:
        form = ItemForm.opening(old, house)
    elif item_pk:
        return _already_deleted(request, quiz_set)
    else:
        form = ItemForm(NEW | {name: request.GET[name] for name in _CARRIED if name in request.GET}, house)
    if then == "deal":
        form = form.dealt(Random())
    form.excuse_what_is_not_typed_yet()
    return _editor(request, quiz_set, old, form)


def _save(
    request: HttpRequest, quiz_set: QuizSet, item_pk: int | None, house: House, then: str
) -> HttpResponse:
    action = ""
    with editing.locked(quiz_set) as exists:
        if not exists:
            return _rescue(request, house, then)
        old = _find(quiz_set, item_pk)
        form = ItemForm(request.POST.dict(), house, replacing=old)
        if item_pk and not old:
            form.add_error(None, _DELETED)
            action = reverse("admin:quizzes_add_item", args=[quiz_set.pk])
        if form.is_valid() and form.item:
            try:
                editing.save_item(quiz_set, form.item, form.cleaned_data["place"], replacing=old)
            except editing.SetError as error:
                form.add_error("count" if form.data["mode"] == RECIPE else None, str(error))
            else:
                return _saved(request, quiz_set, form, form.item, then)
    shown = form.as_shown() if form.refreshed else form
    return _editor(
        request, quiz_set, old, shown, refused=True, reasons=form.non_field_errors(), action=action
    )


def _rescue(request: HttpRequest, house: House, then: str) -> HttpResponse:
    """The set is gone. The first save says so, and the next makes a set for the item."""
    form = ItemForm(request.POST.dict(), house)
    if "rescue" not in request.POST:
        form.add_error(None, _SET_DELETED)
    if not (form.is_valid() and form.item):
        return _editor(request, None, None, form, refused=True, reasons=form.non_field_errors())
    quiz_set = editing.create_set(QuizSet(title=_("Rescued item"), author=author_of(request)), [form.item])
    return _saved(request, quiz_set, form, form.item, then)


def _set_unless_deleted(request: HttpRequest, pk: int) -> QuizSet | None:
    author_of(request)
    return own_set(request, pk) if QuizSet.objects.filter(pk=pk).exists() else None


def _set_deleted(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("That quiz has been deleted."))
    return redirect("admin:quizzes_quizset_changelist")


def _find(quiz_set: QuizSet, item_pk: int | None) -> Item | None:
    """None for a new item, or one that has been deleted."""
    item = Item.objects.filter(pk=item_pk).first() if item_pk else None
    if item and item.quiz_set_id != quiz_set.pk:
        raise Http404("That item is in another quiz.")
    return item


def _editor(
    request: HttpRequest, quiz_set: QuizSet | None, old: Item | None, form: ItemForm, **more: Any
) -> HttpResponse:
    entry = form.item and Entry(form.item, form.house)
    return page(
        request, "item", title=str(old or _("New item")), quiz_set=quiz_set, form=form, entry=entry, **more
    )


def _already_deleted(request: HttpRequest, quiz_set: QuizSet) -> HttpResponse:
    messages.info(request, _("That item has already been deleted."))
    return redirect(set_url(quiz_set))


def _saved(request: HttpRequest, quiz_set: QuizSet, form: ItemForm, item: Item, then: str) -> HttpResponse:
    messages.success(request, log(request, quiz_set, "item-saved", number=item.position))
    if then == "save":
        return redirect(item_in_list(item))
    carried = {name: form.cleaned_data[name] for name in _CARRIED}
    return redirect(reverse("admin:quizzes_add_item", args=[quiz_set.pk], query=carried))


@require_POST
def arrange(request: HttpRequest, pk: int, item_pk: int) -> HttpResponse:
    quiz_set, then = _set_unless_deleted(request, pk), request.POST.get("then")
    if not quiz_set:
        return _set_deleted(request)
    if not (item := quiz_set.items.filter(pk=item_pk).first()):
        return _already_deleted(request, quiz_set)
    place = item.position
    if then in _STEPS:
        editing.move_item(item, place + _STEPS[then])
        return redirect(item_in_list(item, then))
    if then == "duplicate":
        try:
            editing.save_item(quiz_set, twin := editing.twin_of(item), place + 1)
        except editing.SetError as error:
            messages.error(request, str(error))
            return redirect(set_url(quiz_set))
        messages.success(request, log(request, quiz_set, "item-duplicated", number=place, twin=twin.position))
        return redirect(item_in_list(twin))
    if then == "delete":
        emptied = editing.delete_item(item)
        messages.success(request, log(request, quiz_set, "item-deleted", number=place))
        if emptied:
            log(request, quiz_set, State.DRAFT)
            messages.warning(
                request,
                _('"%(title)s" has no hands left, so it has left the library as a draft.')
                % {"title": quiz_set},
            )
    near = quiz_set.items.filter(position__lte=place).last()
    return redirect(item_in_list(near) if near else set_url(quiz_set))
