"""Backups of the real server, taken and restored with the real commands."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.factories import PASSWORD
from tests.ops.learners import reply_to, verdict_on
from tests.ops.server import Browser, Server

pytestmark = pytest.mark.slow


def sign_up(server, username):
    browser = Browser(server.url)
    reply = browser.submit("/accounts/signup/", username=username, password1=PASSWORD, password2=PASSWORD)
    assert browser.get("/accounts/").url.endswith("/accounts/"), reply.text
    return browser


def practise(browser, hands=5):
    rng = Random(1)
    for _ in range(hands):
        assert verdict_on(
            browser.post("/train/", reply_to(browser.get("/train/").text, rng, accuracy=0.5)).text
        )


def can_sign_in(server, username):
    browser = Browser(server.url)
    browser.submit("/accounts/login/", username=username, password=PASSWORD)
    return f"Signed in as {username}" in browser.get("/accounts/").text


def every_row(server):
    rows = json.loads(server.run("dumpdata", "--all").stdout)
    return sorted(rows, key=lambda row: (row["model"], str(row["pk"])))


def test_the_round_trip_while_serving(server, tmp_path):
    backup = tmp_path / "school.backup"
    ann = sign_up(server, "ann")
    practise(ann)
    with ThreadPoolExecutor() as pool:
        copying = pool.submit(server.run, "backup", backup)
        while not copying.done():
            practise(ann)
        copying.result()
    sign_up(server, "bob")
    assert "already exists" in server.run("backup", backup, check=False).stderr

    assert "--replace" in server.run("restore", backup, check=False).stderr
    assert can_sign_in(server, "bob")

    kept = Path(server.run("restore", backup, "--replace").stdout.splitlines()[0].split(" kept in ")[1])
    assert (can_sign_in(server, "ann"), can_sign_in(server, "bob")) == (True, False)
    assert sum(row["model"] == "practice.answer" for row in every_row(server)) >= 5
    server.run("rebuild_statistics", "--check")

    server.run("restore", kept, "--replace")
    assert can_sign_in(server, "bob")


def test_a_deleted_database_is_reported_and_can_be_restored(server, tmp_path):
    ann = sign_up(server, "ann")
    server.run("backup", tmp_path / "copy")
    (server.data_dir / "trainer.sqlite3").unlink()

    reply = ann.post("/accounts/", {"name": "Never saved"})
    assert (reply.status, "database is not answering" in reply.text) == (503, True)
    assert ann.get("/healthz").status == 503
    assert "Cannot find the database file" in (server.data_dir / "errors.log").read_text()

    server.run("restore", tmp_path / "copy")
    for number in range(6):  # enough to reach every worker
        sign_up(server, f"after{number}")
    assert sum(row["model"] == "accounts.user" for row in every_row(server)) == 7


@pytest.fixture
def school(tmp_path):
    """A stopped server with an admin, and a backup of it."""
    server = Server(tmp_path / "data")
    server.run("createsuperuser", "--noinput", "--username=boss", "--email=")
    server.run("backup", tmp_path / "copy")
    return server, tmp_path / "copy"


def test_a_damaged_database_is_set_aside(school):
    server, backup = school
    before = every_row(server)
    (server.data_dir / "trainer.sqlite3").write_text("scribble" * 1000)
    assert "--replace" in server.run("restore", backup, check=False).stderr
    server.run("restore", backup, "--replace")
    assert every_row(server) == before
    assert next(server.data_dir.glob("backups/*.sqlite3")).read_text().startswith("scribble")


def test_a_bad_backup_changes_nothing(school, tmp_path):
    server, backup = school
    before, whole = every_row(server), backup.read_bytes()
    (tmp_path / "text").write_text("not a database" * 100)
    (tmp_path / "empty").touch()
    (tmp_path / "half").write_bytes(whole[: len(whole) // 2])
    with closing(sqlite3.connect(backup)) as later, later:
        later.execute("INSERT INTO django_migrations VALUES (999, 'accounts', '0099_later', '2099-01-01')")

    for name, words in [
        ("absent", "There is no file"),
        ("text", "not a database"),
        ("empty", "not a Poker Trainer backup"),
        ("half", "malformed"),
        ("copy", "later version"),
    ]:
        assert words in server.run("restore", tmp_path / name, "--replace", check=False).stderr
    assert every_row(server) == before


def test_an_older_backup_is_migrated_and_left_as_it_was(school, tmp_path):
    server, _ = school
    server.run("migrate", "sessions", "zero")
    server.run("backup", old := tmp_path / "old")
    content = old.read_bytes()
    elsewhere = Server(tmp_path / "elsewhere")
    elsewhere.run("restore", old)
    elsewhere.run("migrate", "--check")
    assert old.read_bytes() == content


@pytest.mark.postgresql
def test_the_move_to_postgresql_and_back(postgresql_url, server, tmp_path):
    ann = sign_up(server, "Élodie")
    ann.submit("/accounts/", name="Élodie ♠ O'Neil")
    practise(ann)
    ann.post("/rounds/audition/", {})
    server.run("backup", tmp_path / "from-sqlite")
    rows = every_row(server)

    moved = Server(server.data_dir, DATABASE_URL=postgresql_url)
    moved.run("migrate")  # so that the rows every new database starts with are in the way
    moved.run("restore", tmp_path / "from-sqlite")
    assert every_row(moved) == rows
    with moved:
        ann.url = moved.url
        assert "Élodie ♠" in ann.get("/accounts/").text
        practise(ann)
        assert 'data-answered="10"' in ann.get("/progress/").text
        moved.run("rebuild_statistics", "--check")
        sign_up(moved, "bob")
        assert "Copied the PostgreSQL database" in moved.run("backup", tmp_path / "from-postgresql").stdout
        assert "DATABASE_URL is not set" in server.run("backup", check=False).stderr
        assert "--replace" in moved.run("restore", tmp_path / "from-sqlite", check=False).stderr

    assert (
        "The school has left postgres://"
        in server.run("restore", tmp_path / "from-postgresql", "--replace").stdout
    )
    assert every_row(server) == every_row(moved)
    assert "Copied the SQLite database" in server.run("backup").stdout
