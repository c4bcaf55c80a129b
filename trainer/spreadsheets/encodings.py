"""From bytes to text, and the encodings that a person may choose."""

import codecs

from bs4.dammit import UnicodeDammit

# By Python's own name for each.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16)",
    "utf-16-be": "Unicode (UTF-16, big-endian)",
    "cp1252": "Western European (Windows-1252)",
    "iso8859-1": "Western European (ISO-8859-1)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO-8859-2)",
    "gb18030": "Chinese, simplified (GB18030)",
    "cp950": "Chinese, traditional (Big5)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp866": "Cyrillic (DOS)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp932": "Japanese (Shift JIS)",
    "euc_jp": "Japanese (EUC-JP)",
    "cp949": "Korean (Windows-949)",
    "cp874": "Thai (Windows-874)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1258": "Vietnamese (Windows-1258)",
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
    return ENCODINGS.get(encoding, encoding)


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf-")
