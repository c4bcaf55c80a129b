"""Data that a release stored opens whole in this version.

Each file in stored/ is the SQL dump of a small school, made by the version that it is named after.
Add one whenever what is stored changes, and never edit one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.factories import PASSWORD
from tests.ops.server import Browser, Server
from trainer.drills.diagnosis import mark
from trainer.drills.question import Question

DUMPS = sorted((Path(__file__).parent / "stored").glob("*.sql"))
# Django keeps these up to date itself.
DJANGOS_OWN = ("django_migrations", "django_content_type", "auth_permission", "sqlite_sequence")

pytestmark = pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)


@pytest.fixture
def stored(dump, tmp_path):
    """The dump as a backup file."""
    with closing(sqlite3.connect(path := tmp_path / "stored.sqlite3")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    return path


def tables(path):
    """Each table's rows, with their columns by name."""
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name}")]
            for name in names
            if name not in DJANGOS_OWN
        }


def is_kept(row, kept):
    """A row may gain columns, and a tally's detail may gain figures."""
    old, new = (each | json.loads(each.get("detail", "{}")) | {"detail": None} for each in (row, kept))
    return old.items() <= new.items()


def test_every_answer_is_still_read_and_marked_as_it_was(stored):
    answers = tables(stored)["practice_answer"]
    assert len({answer["kind"] for answer in answers}) >= 7
    for answer in answers:
        result = mark(Question.from_json(json.loads(answer["deal"])), answer["given"])
        assert (result.right, result.expected) == (answer["correct"], answer["expected"])


@pytest.mark.slow
def test_every_row_comes_through_the_migrations_and_every_page_opens(stored, tmp_path):
    before, server = tables(stored), Server(tmp_path / "data")
    server.run("restore", stored)
    after = tables(server.data_dir / "trainer.sqlite3")
    for name, rows in before.items():
        assert len(after[name]) == len(rows), name
        assert all(any(is_kept(row, kept) for kept in after[name]) for row in rows), name
    server.run("rebuild_statistics", "--check")

    with server:
        student, teacher = Browser(server.url), Browser(server.url)
        student.submit("/accounts/login/", username="student", password=PASSWORD)
        teacher.submit("/accounts/login/", username="teacher", password=PASSWORD)
        assert 'data-answered="23"' in student.get("/progress/").text
        assert "33 to 2" in student.get("/practice/russian/bonus/").text
        assert "Splits" in student.get("/sets/").text
        assert student.get("/train/").status == 200
        for round in before["practice_round"]:
            assert round["title"].split(":")[-1] in student.get(f"/rounds/{round['id']}/").text
        for classroom in before["classes_classroom"]:
            assert "Élodie" in teacher.get(f"/classes/{classroom['id']}/gradebook/").text
