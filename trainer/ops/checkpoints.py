"""Moving SQLite's write-ahead log into the database, only ever while nobody can commit.

SQLite's own checkpoints run beside other connections' commits. Before 3.51.3, a commit that restarts the
log just as one begins can make a later checkpoint skip pages: the "WAL-reset bug" of sqlite.org/wal.html.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper

# About what SQLite itself allows.
LOG_BYTES = 4 * 1024 * 1024


def take_over_checkpoints(connection: BaseDatabaseWrapper, **_: object) -> None:
    if connection.vendor != "sqlite":
        return
    connection.connection.execute("PRAGMA wal_autocheckpoint=0")
    # A restarted log is cut back to this, so a longer one is waiting for a checkpoint.
    connection.connection.execute(f"PRAGMA journal_size_limit={LOG_BYTES}")
    if _checkpoint_before_writing not in connection.execute_wrappers:
        # In front, because Django removes a passing wrapper from the end.
        connection.execute_wrappers.insert(0, _checkpoint_before_writing)


def _checkpoint_before_writing(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    database = context["connection"]
    if not (database.connection.in_transaction or sql.startswith("SELECT")):
        # If the lock is taken or the disk is full, the next write tries again.
        with suppress(OSError, sqlite3.DatabaseError):
            _checkpoint_if_due(database.connection, database.settings_dict["NAME"])
    return execute(sql, params, many, context)


def _checkpoint_if_due(database: sqlite3.Connection, path: str) -> None:
    if Path(f"{path}-wal").stat().st_size <= LOG_BYTES:
        return
    # The modes that take the write lock themselves would also wait for every reader, such as a backup.
    with closing(sqlite3.connect(path, timeout=0)) as lock_holder:
        lock_holder.execute("BEGIN IMMEDIATE")
        database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
