"""Importing a spreadsheet, with a preview before anything is saved; exporting; the template."""

import uuid
from pathlib import PurePath
from typing import Any

from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from trainer.quizzes import exports, sheets
from trainer.quizzes.admin.history import log
from trainer.quizzes.admin.pages import author_of, authors_house, page, set_url, visible_sets
from trainer.quizzes.editing import create_set
from trainer.quizzes.forms import TitleForm, UploadForm
from trainer.quizzes.models import LONGEST_TITLE, UNFINISHED, QuizSet
from trainer.spreadsheets import FORMATS, MOST_BYTES, Row, TableError
from trainer.spreadsheets.forms import chosen_encoding, encoding_form, sent_files

# The rest are previewed as text, which keeps the page of a long file light.
_DRAWN = 50


def export(request: HttpRequest, pk: int, extension: str) -> HttpResponse:
    return exports.export(
        get_object_or_404(visible_sets(request), pk=pk), _known(extension), authors_house(request)
    )


def template(request: HttpRequest, extension: str) -> HttpResponse:
    author_of(request)
    return exports.template(_known(extension))


def import_set(request: HttpRequest) -> HttpResponse:
    author_of(request)
    if "read" in request.POST:
        return _confirm(request)
    form = UploadForm(request.POST, sent_files(request)) if request.method == "POST" else UploadForm()
    if not form.is_valid():
        return _upload_page(request, form)
    upload = form.cleaned_data["file"]
    data = upload.read(MOST_BYTES + 1)
    try:
        table, sheet = sheets.read_file(upload.name, data, chosen_encoding(request), authors_house(request))
    except TableError as error:
        form.add_error("file", ValidationError(list(error.args)))
        return _upload_page(request, form, encoding=encoding_form(upload, error.encoding))
    findings = {"remarks": table.remarks, "encoding": encoding_form(upload, table.encoding)}
    if sheet.problems:
        return _upload_page(request, form, sheet=sheet, **findings)
    # The rows travel with the preview, so the server keeps nothing for an import that is never confirmed.
    rows = [(row.number, dict(row.cells)) for row in table.rows]
    read = signing.dumps([uuid.uuid4().hex, rows], salt=__name__, compress=True)
    title = sheet.quiz_set.title or PurePath(upload.name).stem[:LONGEST_TITLE]
    return _preview(request, TitleForm(initial={"title": title}), sheet, read, **findings)


def _confirm(request: HttpRequest) -> HttpResponse:
    try:
        label, rows = signing.loads(request.POST["read"], salt=__name__)
    except signing.BadSignature:
        messages.error(request, _("That preview can no longer be used. Choose the file again."))
        return redirect("admin:quizzes_import")
    # Read again, since the house rules may have changed meanwhile.
    sheet = sheets.read_sheet([Row(*row) for row in rows], authors_house(request))
    if sheet.problems:
        return _upload_page(request, UploadForm(), sheet=sheet)
    form = TitleForm(request.POST)
    if not form.is_valid():
        return _preview(request, form, sheet, request.POST["read"])
    quiz_set = sheet.quiz_set
    quiz_set.title, quiz_set.author = form.cleaned_data["title"], author_of(request)
    for first in sheet.items[:1]:
        # Labels are unique, so a preview that is confirmed twice makes one set.
        first.label = uuid.UUID(label)
    try:
        create_set(quiz_set, sheet.items)
    except IntegrityError:
        quiz_set = QuizSet.objects.get(items__label=label)
        if quiz_set.state == UNFINISHED:
            messages.info(
                request,
                _('"%(title)s" is still being imported. Reload this list in a moment.') % {"title": quiz_set},
            )
            return redirect("admin:quizzes_quizset_changelist")
    else:
        log(request, quiz_set, "imported")
    messages.success(
        request, _('"%(title)s" is imported as a draft. Publish it when it is ready.') % {"title": quiz_set}
    )
    return redirect(set_url(quiz_set))


def _upload_page(request: HttpRequest, form: UploadForm, **context: Any) -> HttpResponse:
    return page(request, "import", title=_("Import a spreadsheet"), form=form, **context)


def _preview(
    request: HttpRequest, form: TitleForm, sheet: sheets.Sheet, read: str, **more: Any
) -> HttpResponse:
    context = {"sheet": sheet, "read": read, "drawn": sheet.entries[:_DRAWN], "rest": sheet.entries[_DRAWN:]}
    return page(request, "import_preview", title=_("Check what was read"), form=form, **context, **more)


def _known(extension: str) -> str:
    if extension not in FORMATS:
        raise Http404("A quiz is exported as CSV or XLSX.")
    return extension
