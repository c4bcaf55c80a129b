"""Whether the SQLite file is damaged.

A large file takes too long to check often. So damage that a request runs into is noted in the data folder,
where every worker sees it, until a start finds the file sound or a restore replaces it.
"""

import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

CHECKED_WHOLE_BYTES = 4 * 1024 * 1024


def sqlite_code(error: BaseException | None) -> int:
    """The general kind, which is the low byte, of the SQLite error that one of Django's wraps. Else 0."""
    return getattr(error and error.__cause__, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException | None) -> bool:
    return sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def note_damage(**_: object) -> None:
    """If that is what the error now being handled is."""
    if is_damage(sys.exception()):
        with suppress(OSError):
            _note().touch()


def forget_damage() -> None:
    _note().unlink(missing_ok=True)


def is_damaged() -> bool:
    """Quick at any size."""
    if connection.vendor != "sqlite":
        return False
    is_small = Path(connection.settings_dict["NAME"]).stat().st_size <= CHECKED_WHOLE_BYTES
    return _note().exists() or (is_small and not _is_sound())


def is_still_damaged() -> bool:
    """As `is_damaged`, but a note is put to the test of reading the whole file."""
    if _note().exists() and (connection.vendor != "sqlite" or _is_sound()):
        forget_damage()
    return is_damaged()


def _is_sound() -> bool:
    try:
        with connection.cursor() as cursor:
            # Pages that were read before the damage would hide it.
            cursor.execute("PRAGMA shrink_memory")
            cursor.execute("PRAGMA quick_check(1)")
            return bool(cursor.fetchall() == [("ok",)])
    except DatabaseError as error:
        if is_damage(error):
            return False
        raise


def _note() -> Path:
    return Path(settings.DATA_DIR, "damaged")
