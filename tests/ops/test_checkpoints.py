import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from trainer.ops import checkpoints
from trainer.ops.environment import sqlite_database


@pytest.fixture
def database(tmp_path, django_db_blocker):
    config = connections.configure_settings({"default": sqlite_database(tmp_path / "file")})["default"]
    with django_db_blocker.unblock(), closing(DatabaseWrapper(config, "other")) as database:
        database.cursor().execute("CREATE TABLE filler (bytes)")
        yield database


def write(database, megabytes):
    for _ in range(megabytes):
        database.cursor().execute("INSERT INTO filler VALUES (zeroblob(1000000))")


def size(database, suffix=""):
    return Path(database.settings_dict["NAME"] + suffix).stat().st_size


def test_commits_are_flushed_in_full(database):
    assert database.cursor().execute("SELECT * FROM pragma_synchronous, pragma_fullfsync").fetchone() == (
        2,
        1,
    )


def test_the_log_stays_short_and_nobody_can_commit_during_a_checkpoint(database):
    others_could_write = []

    def try_to_write(sql):
        if "wal_checkpoint" in sql:
            with closing(sqlite3.connect(database.settings_dict["NAME"], timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    others_could_write.append(True)
                except sqlite3.OperationalError:
                    others_could_write.append(False)

    database.connection.set_trace_callback(try_to_write)
    write(database, 12)
    assert others_could_write == [False, False]
    assert size(database, "-wal") <= checkpoints.LOG_BYTES


def test_sqlite_makes_no_checkpoint_of_its_own(database):
    before = size(database)
    database.connection.execute("INSERT INTO filler VALUES (zeroblob(6000000))")
    assert size(database) == before


def test_a_long_read_delays_the_checkpoint_and_not_the_writes(database):
    with closing(sqlite3.connect(database.settings_dict["NAME"])) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM filler").fetchall()
        write(database, 7)
        assert size(database, "-wal") > 7_000_000
    write(database, 1)
    assert size(database, "-wal") <= checkpoints.LOG_BYTES
