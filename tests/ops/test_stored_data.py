"""Data that a release stored opens whole in this version.

Each file in stored/ is the SQL dump of a small school, made by the version that it is named after.
`python -m tests.ops.store` writes this version's. Once a version is released, its dump never changes.
"""

import json
import sqlite3
from contextlib import closing
from uuid import UUID

import pytest
from django.apps import apps
from django.utils.html import escape

from poker_rules import GAMES
from tests.factories import PASSWORD
from tests.ops.server import Browser, Server
from tests.ops.store import STORED, VERSION
from tests.practice.steps import right_fields
from trainer.drills.diagnosis import mark
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.practice.addresses import drill_path, keyed_drill
from trainer.practice.models import Mode

DUMPS = sorted(STORED.glob("*.sql"))
# Django keeps these up to date itself.
DJANGOS_OWN = ("django_migrations", "django_content_type", "auth_permission", "sqlite_sequence")
# Roles are flags on the user, so nothing is ever put in these.
UNUSED = {"auth_group", "auth_group_permissions", "accounts_user_groups", "accounts_user_user_permissions"}
TEACHERS_PAGES = {
    "classes_assignment": "/classes/{classroom_id}/assignments/{id}/",
    "classes_certificate": "/certificates/{token}/",
    "classes_scorecard": "/classes/{classroom_id}/scorecards/{id}/",
    "courses_course": "/classes/courses/{id}/",
    "house_namedhouse": "/houses/{slug}/",
    "live_liveround": "/classes/{classroom_id}/live/{id}/",
    "standards_standard": "/standards/{id}/",
}

this_versions = pytest.mark.parametrize("dump", [STORED / f"{VERSION}.sql"], ids=[VERSION])


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def dump(request):
    return request.param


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


@this_versions
def test_this_versions_dump_has_every_kind_of_record(stored):
    """If a model, a kind or a game is new, add it in school.py and write the dump again."""
    rows = tables(stored)
    expected = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert expected - {name for name in rows if rows[name]} - set(DJANGOS_OWN) == UNUSED
    for column, known in (("kind", KINDS), ("game", GAMES), ("mode", Mode.values)):
        assert {answer[column] for answer in rows["practice_answer"]} == set(known)


def test_every_answer_is_still_read_and_marked_as_it_was(stored):
    answers = tables(stored)["practice_answer"]
    assert len({answer["kind"] for answer in answers}) >= 7
    for answer in answers:
        result = mark(Question.from_json(json.loads(answer["deal"])), answer["given"])
        assert (result.right, result.expected) == (answer["correct"], answer["expected"])


@pytest.mark.slow
def test_every_row_comes_through_the_migrations_and_every_page_opens(stored, tmp_path):
    # However old the dump has grown, a start must not prune its open questions.
    before, server = tables(stored), Server(tmp_path / "data", POKER_TRAINER_GUEST_DAYS="36500")
    server.run("restore", stored)
    after = tables(server.data_dir / "trainer.sqlite3")
    for name, rows in before.items():
        assert len(after[name]) == len(rows), name
        assert all(any(is_kept(row, kept) for kept in after[name]) for row in rows), name
    server.run("rebuild_statistics", "--check")

    (own,) = (user for user in before["accounts_user"] if user["username"] == "student")
    rounds = [round for round in before["practice_round"] if round["user_id"] == own["id"]]
    withheld = {round["id"] for round in rounds if round["withheld"]}
    answered = sum(
        each["user_id"] == own["id"] and each["round_id"] not in withheld
        for each in before["practice_answer"]
    )
    with server:
        student, teacher = Browser(server.url), Browser(server.url)
        student.submit("/accounts/login/", username="student", password=PASSWORD)
        teacher.submit("/accounts/login/", username="teacher", password=PASSWORD)
        assert f'data-answered="{answered}"' in student.get("/progress/").text
        assert "33 to 2" in student.get("/practice/russian/bonus/").text
        assert "Splits" in student.get("/sets/").text
        assert student.get("/train/").status == 200
        for round in rounds:
            page = student.get(f"/rounds/{round['id']}/")
            assert page.status == 200
            assert escape(round["title"].split(":")[-1]) in page.text
        for classroom in before["classes_classroom"]:
            assert "Élodie" in teacher.get(f"/classes/{classroom['id']}/gradebook/").text
            assert teacher.get(f"/classes/{classroom['id']}/live/").status == 200
        for table, address in TEACHERS_PAGES.items():
            for row in before.get(table, ()):
                assert teacher.get(address.format(**row)).status == 200, address
        assert len(json.loads(student.get("/accounts/download/").text)["answers"]) == answered

        for asked in before["practice_openquestion"]:
            if asked["owner"] == own["key"] and asked["slot"].count("/") > 1:
                drill = drill_path(keyed_drill(asked["slot"]))
                fields = right_fields(Question.from_json(json.loads(asked["deal"])))
                reply = student.post(drill, {"token": UUID(asked["token"]), **fields})
                assert 'data-verdict="correct"' in reply.text, drill


@pytest.mark.slow
@this_versions
def test_every_kind_of_record_comes_back_from_postgresql(stored, postgresql_url, tmp_path):
    def parsed(row):
        """PostgreSQL puts the keys of JSON in an order of its own."""
        return {
            name: json.loads(cell) if str(cell).startswith(("{", "[")) else cell for name, cell in row.items()
        }

    server = Server(tmp_path / "data", DATABASE_URL=postgresql_url)
    server.run("restore", stored)
    server.run("backup", backup := tmp_path / "backup.sqlite3")
    after = tables(backup)
    for name, rows in tables(stored).items():
        kept = [parsed(row) for row in after[name]]
        assert len(kept) == len(rows), name
        assert all(any(row.items() <= each.items() for each in kept) for row in map(parsed, rows)), name
