"""Which database holds the school. The data folder remembers, so that no other is taken for it."""

import os
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from trainer.ops.disk import flush
from trainer.ops.environment import SQLITE_FILE
from trainer.ops.schema import Schema


def address() -> str:
    """Of the database in use, with no password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(config["NAME"])
    port = f":{config['PORT']}" if config["PORT"] else ""
    return f"postgres://{config['HOST']}{port}/{config['NAME']}"


def file_is_lost() -> bool:
    """Ask before connecting: SQLite would make the file anew, and delete the log beside an empty one."""
    path = Path(connection.settings_dict["NAME"])
    return connection.vendor == "sqlite" and not (path.exists() and path.stat().st_size)


def remember_database() -> None:
    if _remembered() == _short_address():
        return
    _record().write_text(f"{_short_address()}\n", encoding="utf-8")
    flush(_record())


def school_elsewhere() -> str:
    """Where the school was last served or restored, if that is not the database in use."""
    return "" if (last := _remembered()) == _short_address() else last


def require_the_school() -> None:
    """Refuse a database that the school has left, and one that has lost the school."""
    if (elsewhere := school_elsewhere()) and not os.environ.get("DATABASE_URL"):
        raise CommandError(
            f"This school's data is in {elsewhere}, but DATABASE_URL is not set. Set it for every command, "
            f"in the service and the crontab too. To use {address()} as it is instead, delete {_record()}."
        )
    if _held_a_school() and (file_is_lost() or not Schema(connection).is_set_up):
        raise CommandError(
            f"The database {address()} has been emptied or is missing. Put it back, or check DATABASE_URL, "
            f"or run `poker-trainer restore FILE` with a backup from {settings.DATA_DIR / 'backups'}. "
            "To begin a new, empty school instead, run `poker-trainer migrate`."
        )


def _held_a_school() -> bool:
    if file_is_lost() and Path(address()).exists():
        return True
    # A folder that version 0.1.0 served has no record, but it has static files.
    was_served = (settings.STATIC_ROOT / "sources.sha256").exists()
    return _short_address() == (_remembered() or (SQLITE_FILE if was_served else ""))


def _short_address() -> str:
    """It stays true when the data folder is moved."""
    return address().removeprefix(f"{settings.DATA_DIR}{os.sep}")


def _remembered() -> str:
    return _record().read_text(encoding="utf-8").strip() if _record().exists() else ""


def _record() -> Path:
    return Path(settings.DATA_DIR, "last_database")
