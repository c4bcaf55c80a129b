"""From bytes to text, and the encodings that a person may choose."""

import codecs

from bs4.dammit import UnicodeDammit
from django.utils.translation import gettext_lazy

# By Python's own name for each.
ENCODINGS = {
    "utf-8": gettext_lazy("Unicode (UTF-8)"),
    "utf-16-le": gettext_lazy("Unicode (UTF-16)"),
    "utf-16-be": gettext_lazy("Unicode (UTF-16, big-endian)"),
    "cp1252": gettext_lazy("Western European (Windows-1252)"),
    "iso8859-1": gettext_lazy("Western European (ISO-8859-1)"),
    "mac-roman": gettext_lazy("Western European (Mac)"),
    "cp850": gettext_lazy("Western European (DOS)"),
    "cp1256": gettext_lazy("Arabic (Windows-1256)"),
    "cp1257": gettext_lazy("Baltic (Windows-1257)"),
    "cp1250": gettext_lazy("Central European (Windows-1250)"),
    "iso8859-2": gettext_lazy("Central European (ISO-8859-2)"),
    "gb18030": gettext_lazy("Chinese, simplified (GB18030)"),
    "cp950": gettext_lazy("Chinese, traditional (Big5)"),
    "cp1251": gettext_lazy("Cyrillic (Windows-1251)"),
    "koi8-r": gettext_lazy("Cyrillic (KOI8-R)"),
    "cp866": gettext_lazy("Cyrillic (DOS)"),
    "cp1253": gettext_lazy("Greek (Windows-1253)"),
    "cp1255": gettext_lazy("Hebrew (Windows-1255)"),
    "cp932": gettext_lazy("Japanese (Shift JIS)"),
    "euc_jp": gettext_lazy("Japanese (EUC-JP)"),
    "cp949": gettext_lazy("Korean (Windows-949)"),
    "cp874": gettext_lazy("Thai (Windows-874)"),
    "cp1254": gettext_lazy("Turkish (Windows-1254)"),
    "cp1258": gettext_lazy("Vietnamese (Windows-1258)"),
}


def decoded(data: bytes, encoding: str) -> tuple[str, str]:
    """The text, and the encoding used: that of a byte-order mark, or else the first that fits.

    The last fits any bytes, so the library never goes on to guess.
    """
    read = UnicodeDammit(data, user_encodings=[encoding or "utf-8", "cp1252", "latin-1"])
    return read.unicode_markup or "", own_name(read.original_encoding or "utf-8")


def own_name(encoding: str) -> str:
    """Such as "cp1251" for "Windows-1251". Raises LookupError."""
    return codecs.lookup(encoding).name


def label_of(encoding: str) -> str:
    return str(ENCODINGS.get(encoding, encoding))


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf-")
