"""Backing up and restoring.

A backup is always one SQLite file, whichever database it came from and whichever it goes to.
Moving to PostgreSQL is therefore a backup and a restore.
"""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, OperationalError, connection, connections
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.utils import timezone

from trainer.accounts.models import User
from trainer.ops.copying import copy_rows
from trainer.ops.damage import forget_damage
from trainer.ops.disk import flush
from trainer.ops.environment import sqlite_database
from trainer.ops.schema import Schema, apply_migrations
from trainer.ops.scratch import scratch_folder
from trainer.ops.whereabouts import address, file_is_lost, remember_database


def dated_path(reason: str, folder: Path | None = None) -> Path:
    folder = folder or settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{timezone.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"


def back_up(target: Path) -> None:
    if target.exists():
        raise CommandError(f"{target} already exists. Choose another name.")
    if not target.parent.is_dir():
        raise CommandError(f"There is no folder {target.parent}.")
    if file_is_lost() or not (schema := Schema(connection)).is_set_up:
        raise CommandError(f"There is nothing to back up: no data in {address()}.")
    # Renamed into place only when whole, so that a full disk leaves nothing that looks like a backup.
    with scratch_folder(target.parent) as folder:
        whole = folder / "whole"
        whole.touch(mode=0o600)
        if connection.vendor == "sqlite":
            _vacuum_into(DEFAULT_DB_ALIAS, whole)
        elif schema.is_behind or schema.is_from_later_version:
            raise CommandError(
                "Another version made these tables. Back up with that version, or with pg_dump."
            )
        else:
            with _scratch_database(folder) as scratch:
                _migrate_file(scratch)
                copy_rows(DEFAULT_DB_ALIAS, str(scratch))
                _vacuum_into(str(scratch), whole)
        flush(whole)
        whole.replace(target)
        flush(target)


def restore(source: Path, *, replace: bool) -> Path | None:
    """Make the database hold what `source` holds. Returns where the replaced data went, if there was any."""
    with scratch_folder(settings.DATA_DIR) as folder, _scratch_database(folder) as scratch:
        _read_backup(source, scratch)
        kept = _set_present_data_aside(replace)
        if connection.vendor == "sqlite":
            # Through SQLite and not the file system, so that a running server sees all of it or none.
            connection.ensure_connection()
            with closing(sqlite3.connect(scratch)) as reader:
                reader.backup(connection.connection)
        else:
            apply_migrations()
            copy_rows(str(scratch), DEFAULT_DB_ALIAS)
    remember_database()
    forget_damage()
    return kept


def _read_backup(source: Path, scratch: Path) -> None:
    """Copy a backup to `scratch`, check it and bring it up to this version."""
    if not source.is_file():
        raise CommandError(f"There is no file {source}.")
    try:
        with (
            # Not Path.as_uri, whose form for a Windows share SQLite refuses.
            closing(sqlite3.connect(f"file:{quote(bytes(source.resolve()))}?mode=ro", uri=True)) as reader,
            closing(sqlite3.connect(scratch)) as writer,
        ):
            if reader.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise CommandError(f"{source} is damaged. Nothing was changed.")
            reader.backup(writer)
    except sqlite3.DatabaseError as error:
        raise CommandError(f"Cannot read {source} as a backup ({error}). Nothing was changed.") from error
    schema = Schema(connections[str(scratch)])
    if not schema.is_set_up:
        raise CommandError(f"{source} is not a Poker Trainer backup. Nothing was changed.")
    if schema.is_from_later_version:
        raise CommandError(f"{source} was made by a later version. Upgrade Poker Trainer, then restore it.")
    if schema.is_behind:
        _migrate_file(scratch)


def _set_present_data_aside(replace: bool) -> Path | None:
    kept = dated_path("before-restore")
    if file_is_lost():
        _move_sqlite_files(kept)  # a log left behind must not be replayed into the new file
        return None
    try:
        if not (Schema(connection).is_set_up and User.objects.exists()):
            return None
        if replace:
            back_up(kept)
    except DatabaseError as error:
        damaged = connection.vendor == "sqlite" and not isinstance(error, OperationalError)
        if not damaged:
            raise
        if replace:
            _move_sqlite_files(kept)
    if not replace:
        raise CommandError(
            "The database already holds data, so nothing was changed. "
            f"Add --replace to restore over it; a copy is then kept in {kept.parent}."
        )
    return kept


def _move_sqlite_files(target: Path) -> None:
    connection.close()
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(connection.settings_dict["NAME"] + suffix)).exists():
            file.replace(f"{target}{suffix}")


def _vacuum_into(alias: str, target: Path) -> None:
    with connections[alias].cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(target)])


@contextmanager
def _scratch_database(folder: Path) -> Iterator[Path]:
    """Its path is also its alias, since a restore that keeps a copy has two of them open."""
    path = folder / "scratch.sqlite3"
    alias = str(path)
    config = connections.configure_settings({DEFAULT_DB_ALIAS: sqlite_database(path)})[DEFAULT_DB_ALIAS]
    connections[alias] = DatabaseWrapper(config, alias)
    try:
        yield path
    finally:
        connections[alias].close()
        del connections[alias]


def _migrate_file(path: Path) -> None:
    """In a process whose only database it is, so that no data migration can reach the live one."""
    variables = {"DATABASE_URL": f"sqlite:///{path}", "DJANGO_SETTINGS_MODULE": "trainer.settings"}
    command = [sys.executable, "-m", "trainer", "migrate", "--noinput", "--verbosity=0"]
    if subprocess.run(command, env=os.environ | variables).returncode:
        raise CommandError("The copy could not be migrated. Nothing was changed.")
