"""From a file, an upload or pasted text to a table."""

from collections.abc import Sequence
from dataclasses import replace

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.spreadsheets import delimited, workbooks
from trainer.spreadsheets.archives import SAVE_AS
from trainer.spreadsheets.columns import Column
from trainer.spreadsheets.encodings import decoded, is_unicode, label_of
from trainer.spreadsheets.limits import MEGABYTE, MOST_BYTES, TableError
from trainer.spreadsheets.tables import EMPTY, Table, table_of

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": gettext_lazy(
        '"%(name)s" is an old Excel file (.xls), or a workbook locked with a password.'
    ),
    b"%PDF": '"%(name)s" is a PDF.',
    b"{\\rtf": gettext_lazy('"%(name)s" is a word processor\'s document.'),
    b"\x89PNG": gettext_lazy('"%(name)s" is a picture.'),
    b"\xff\xd8\xff": gettext_lazy('"%(name)s" is a picture.'),
    b"<?xml": gettext_lazy('"%(name)s" is an XML file.'),
    b"<html": gettext_lazy('"%(name)s" is a web page.'),
    b"<!DOCTYPE": gettext_lazy('"%(name)s" is a web page.'),
}
_MEGABYTES = MOST_BYTES // MEGABYTE


def read_table(
    name: str, data: bytes, columns: Sequence[Column], *, list_of: str = "", encoding: str = ""
) -> Table:
    """The content decides the format; `name` is for messages.

    With `list_of`, a single column without a header is read as the column of that name.
    `encoding` is Python's own name for one, and serves for text that has no byte-order mark.
    """
    if len(data) > MOST_BYTES:
        raise TableError(
            _('"%(name)s" is larger than %(megabytes)s MB. Split it into smaller files.')
            % {"name": name, "megabytes": _MEGABYTES}
        )
    if not data:
        raise TableError(EMPTY)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        records, remarks = workbooks.records_of(data, columns)
        table = table_of(records, columns, list_of)
        return replace(table, remarks=(*remarks, *table.remarks))
    for signature, refusal in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise TableError(f"{str(refusal) % {'name': name}} {SAVE_AS}")
    text, used = decoded(data, encoding)
    try:
        if encoding not in ("", used) and not is_unicode(used):
            raise TableError(
                _('"%(name)s" is not written in %(encoding)s. Choose another encoding.')
                % {"name": name, "encoding": label_of(encoding)}
            )
        if "\0" in text:
            raise TableError(
                _('"%(name)s" cannot be read as text. Save it as "CSV UTF-8" or as .xlsx, and try again.')
                % {"name": name}
            )
        return replace(read_text(text, columns, list_of=list_of), encoding=used)
    except TableError as error:
        error.encoding = used
        raise


def read_upload(
    upload: UploadedFile, columns: Sequence[Column], *, list_of: str = "", encoding: str = ""
) -> Table:
    upload.seek(0)
    data = upload.read(MOST_BYTES + 1)
    return read_table(upload.name or _("The file"), data, columns, list_of=list_of, encoding=encoding)


def read_text(text: str, columns: Sequence[Column], *, list_of: str = "") -> Table:
    """Rows that were typed or pasted."""
    if len(text) > MOST_BYTES:
        raise TableError(
            _("The text is larger than %(megabytes)s MB. Paste it in smaller parts.")
            % {"megabytes": _MEGABYTES}
        )
    return table_of(delimited.records_of(text, columns), columns, list_of)
