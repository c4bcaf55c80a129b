"""A workbook's zip archive, which weighs each part before openpyxl may parse it.

A few kilobytes can unpack to millions of cells or styles, and openpyxl makes an object of each.
"""

import io
import zipfile
from contextlib import suppress
from time import thread_time
from typing import IO, Any
from xml.parsers import expat

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.spreadsheets.limits import MEGABYTE, MOST_UNPACKED_BYTES, TableError

SAVE_AS = gettext_lazy("Save it as CSV or as an Excel workbook (.xlsx), and try again.")
DAMAGED = format_lazy(
    "{} {}", gettext_lazy("This workbook is damaged or incomplete, and cannot be opened."), SAVE_AS
)
COPY_OUT = gettext_lazy("Copy just the table into a new workbook, or save it as CSV.")

_MOST_SECONDS = 10
# For each thing that is counted: the most of it, and the refusal.
_LIMITS = {
    "cells": (
        150_000,
        gettext_lazy("This workbook has more than %(most)s cells, counting empty ones with a format."),
    ),
    "rows": (
        100_000,
        gettext_lazy("This workbook has more than %(most)s rows, counting empty ones with a format."),
    ),
    "texts": (100_000, gettext_lazy("This workbook has more than %(most)s pieces of text.")),
    "contents": (450_000, gettext_lazy("This workbook's cells have more than %(most)s parts.")),
    "sheets": (100, gettext_lazy("This workbook has more than %(most)s sheets.")),
    "others": (
        20_000,
        gettext_lazy("This workbook has more than %(most)s styles, merged ranges and other settings."),
    ),
    "settings": (
        1_000_000,
        gettext_lazy("This workbook's styles and settings take more than %(most)s characters."),
    ),
    "formulas": (
        2_000_000,
        gettext_lazy("This workbook's copied formulas take more than %(most)s characters."),
    ),
}
# English: the names of XML tags
_OF_RICH_TEXT = ("rPr", "rFont", "rPh", "phoneticPr", "b", "i", "sz", "color", "family", "charset", "scheme")
_COUNTED_AS = {"c": "cells", "row": "rows", "si": "texts", "r": "texts", "sheet": "sheets"}
_COUNTED_AS |= dict.fromkeys(("v", "f", "is", "t", *_OF_RICH_TEXT), "contents")
# Excel allows 255 characters.
_LONGEST_FORMAT = 500
_CHUNK = 64 * 1024


class Archive(zipfile.ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self.census = _Census()
        self._parts: dict[str, bytes] = {}
        # The processor's time, so that a busy server refuses no more than an idle one.
        self._deadline = thread_time() + _MOST_SECONDS
        names = self.namelist()
        if "content.xml" in names:
            raise TableError(_("This is an OpenDocument file (.ods). %(advice)s") % {"advice": SAVE_AS})
        if "xl/workbook.bin" in names:
            raise TableError(_("This is a binary Excel workbook (.xlsb). %(advice)s") % {"advice": SAVE_AS})
        if not any(name.startswith("xl/") for name in names):
            raise TableError(
                _("This is a zip archive or a document, not an Excel workbook. %(advice)s")
                % {"advice": SAVE_AS}
            )
        if sum(part.file_size for part in self.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // MEGABYTE
            raise TableError(
                _("This workbook unpacks to more than %(megabytes)s MB. %(advice)s")
                % {"megabytes": limit, "advice": COPY_OUT}
            )

    def open(self, name: str | zipfile.ZipInfo, *args: Any, **kwargs: Any) -> IO[bytes]:
        part = self.getinfo(name) if isinstance(name, str) else name
        if part.filename not in self._parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise TableError(DAMAGED)
            with super().open(part) as source:
                # No part may grow beyond the size that it declares.
                self._parts[part.filename] = source.read(part.file_size)
            self.census.take(self._parts[part.filename])
        return _Part(self._parts[part.filename], self)

    def check_time(self) -> None:
        if thread_time() > self._deadline:
            raise TableError(
                _("This workbook takes more than %(most)s seconds to read. %(advice)s")
                % {"most": _MOST_SECONDS, "advice": COPY_OUT}
            )


class _Part(io.BytesIO):
    def __init__(self, content: bytes, archive: Archive) -> None:
        super().__init__(content)
        self.archive = archive

    def read(self, size: int | None = -1) -> bytes:
        self.archive.check_time()
        return super().read(size)


class _Census:
    """Counts what the parts hold, keeping none of it, and stops at the first limit."""

    def __init__(self) -> None:
        self.has_formulas = False
        self._counts = dict.fromkeys(_LIMITS, 0)
        self._tag = ""
        self._formula = self._longest_formula = 0

    def take(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._element, self._text
        parser.StartDoctypeDeclHandler = self._doctype
        # A picture is no XML, and openpyxl reports a part that should be.
        with suppress(expat.ExpatError):
            for start in range(0, len(content), _CHUNK):
                parser.Parse(content[start : start + _CHUNK])
                # The parser lags only while it is inside one tag, and no real tag is so long.
                if start - parser.CurrentByteIndex > 4 * _CHUNK:
                    raise TableError(DAMAGED)

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = name.rpartition(":")[2]
        kind = _COUNTED_AS.get(self._tag, "others")
        self._count(kind, 1)
        if kind == "others":
            self._count("settings", sum(map(len, attributes.values())))
            if len(attributes.get("formatCode", "")) > _LONGEST_FORMAT:
                raise TableError(DAMAGED)
        elif self._tag == "f":
            self.has_formulas, self._formula = True, 0
            if attributes.get("t") == "shared":
                self._count("formulas", self._longest_formula)

    def _text(self, text: str) -> None:
        if self._tag == "f":
            self._formula += len(text)
            self._longest_formula = max(self._longest_formula, self._formula)
        elif self._tag not in _COUNTED_AS:
            self._count("settings", len(text))

    def _doctype(self, *_: object) -> None:
        """No spreadsheet writes one, and its entities can swell a part a hundredfold."""
        raise TableError(DAMAGED)

    def _count(self, kind: str, more: int) -> None:
        self._counts[kind] += more
        most, refusal = _LIMITS[kind]
        if self._counts[kind] > most:
            raise TableError(f"{refusal % {'most': intcomma(most)}} {COPY_OUT}")
