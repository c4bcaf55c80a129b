import shutil
import sqlite3
import zoneinfo
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.factories import AnswerFactory
from tests.ops.marks import on_sqlite
from trainer.ops import damage, trials

pytestmark = pytest.mark.django_db
committing = pytest.mark.django_db(transaction=True)


def health(client):
    response = client.get("/healthz")
    return response.status_code, response.text.strip()


def writes(client):
    with CaptureQueriesContext(connection) as queries:
        assert health(client) == (200, "ok")
    return [query["sql"] for query in queries if "INSERT" in query["sql"]]


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(trials, "monotonic", lambda: clock.now)
    return clock


@contextmanager
def scribbled_on(table):
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = cursor.execute("SELECT rootpage FROM sqlite_master WHERE name = %s", [table]).fetchone()
        (size,) = cursor.execute("PRAGMA page_size").fetchone()
    connection.close()
    path = Path(connection.settings_dict["NAME"])
    whole = path.read_bytes()
    path.write_bytes(whole[: (page - 1) * size] + b"?" * size + whole[page * size :])
    try:
        yield
    finally:
        connection.close()
        path.write_bytes(whole)


def test_a_trial_answer_is_written_and_leaves_no_row(client):
    def rows():
        return {model: list(model.objects.values()) for model in apps.get_models()}

    AnswerFactory()
    before = rows()
    assert any("practice_answer" in sql for sql in writes(client))
    assert rows() == before


def test_asking_often_does_not_write_often(client, clock):
    assert writes(client)
    assert not any(writes(client) for _ in range(20))
    clock.now += trials.TRIAL_SECONDS
    assert writes(client)


def test_a_read_only_database(client):
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only=ON" if is_sqlite else "SET TRANSACTION READ ONLY")
        found = health(client)
        if is_sqlite:
            cursor.execute("PRAGMA query_only=OFF")
    assert found == (503, "cannot save answers")


def test_a_database_that_refuses_an_answers_sql_until_it_is_mended(client, clock, caplog):
    def refuse(execute, sql, *more):
        if sql.startswith("INSERT") and "practice_answer" in sql:
            raise OperationalError("syntax error")
        return execute(sql, *more)

    with connection.execute_wrapper(refuse):
        assert health(client) == (503, "cannot save answers")
    assert "syntax error" in caplog.text
    clock.now += trials.TRIAL_SECONDS
    assert health(client) == (200, "ok")


def test_missing_zone_data(client, monkeypatch):
    def missing():
        raise zoneinfo.ZoneInfoNotFoundError("UTC")

    monkeypatch.setattr(timezone, "get_default_timezone", missing)
    assert health(client) == (503, "cannot save answers")


@on_sqlite
def test_a_file_that_is_emptied_while_serving(client, monkeypatch, tmp_path):
    (tmp_path / "empty").touch()
    monkeypatch.setitem(connection.settings_dict, "NAME", str(tmp_path / "empty"))
    client.raise_request_exception = False
    assert health(client) == (503, "database unavailable")
    assert client.get("/train/").status_code == 503


@on_sqlite
def test_a_full_disk(client, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    assert health(client) == (503, "disk full")


@on_sqlite
@committing
def test_a_lock_counts_only_once_an_answer_would_have_given_up(client, clock):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        assert health(client) == (200, "ok")
        clock.now += 20
        assert health(client) == (503, "database locked")
    assert connection.cursor().execute("PRAGMA busy_timeout").fetchone() == (20_000,)


@on_sqlite
@committing
def test_damage_anywhere_in_a_small_file(client):
    with scribbled_on("django_session"):
        assert health(client) == (503, "database damaged")


@on_sqlite
@committing
def test_a_large_file_is_not_read_whole_but_damage_that_a_request_meets_counts(
    monkeypatch, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(damage, "CHECKED_WHOLE_BYTES", 0)
    learner = Client(raise_request_exception=False)
    learner.force_login(AnswerFactory().user)
    with scribbled_on("django_session"):
        assert health(Client()) == (200, "ok")
        assert learner.get("/progress/").status_code == 503
        assert health(Client()) == (503, "database damaged")
        assert damage.is_still_damaged()
    assert not damage.is_still_damaged()
    assert health(Client()) == (200, "ok")
