"""A lost or abandoned database is never taken for the school's."""

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.ops.marks import on_sqlite
from tests.ops.server import Server
from trainer.ops import prepare

MOVED_TO = "postgres://localhost/poker"


@pytest.fixture
def folder(settings, tmp_path):
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    settings.STATIC_ROOT.mkdir()
    return tmp_path


def backup():
    call_command("backup")


every_door = pytest.mark.parametrize("door", [prepare.prepare, prepare.create_tables_if_new, backup])


@on_sqlite
@every_door
@pytest.mark.parametrize("sign", ["trainer.sqlite3", "last_database", "static/sources.sha256"])
def test_an_emptied_or_missing_file_is_refused_and_nothing_is_touched(folder, monkeypatch, door, sign):
    monkeypatch.setitem(connection.settings_dict, "NAME", str(folder / "trainer.sqlite3"))
    (folder / sign).write_text("trainer.sqlite3" if sign == "last_database" else "")
    (folder / "trainer.sqlite3-wal").write_text("the latest answers")
    before = sorted(folder.iterdir())
    with pytest.raises(CommandError, match=r"emptied or is missing.*restore FILE.*poker-trainer migrate"):
        door()
    assert sorted(folder.iterdir()) == before


@on_sqlite
@every_door
def test_the_file_that_a_school_has_left_is_refused(folder, door):
    (folder / "last_database").write_text(MOVED_TO)
    with pytest.raises(CommandError, match=f"data is in {MOVED_TO}, but DATABASE_URL is not set"):
        door()


@on_sqlite
@pytest.mark.django_db(transaction=True)
def test_a_backup_names_its_database_and_warns_if_the_school_uses_another(folder, monkeypatch, capsys):
    (folder / "last_database").write_text(MOVED_TO)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{connection.settings_dict['NAME']}")
    backup()
    said = capsys.readouterr()
    assert f"Copied the SQLite database {connection.settings_dict['NAME']}\nBacked up to {folder}" in said.out
    assert f"last used another database, {MOVED_TO}" in said.err


@pytest.mark.slow
def test_an_emptied_file_is_restored_or_begun_anew_as_the_message_says(tmp_path):
    server, file = Server(tmp_path / "data"), tmp_path / "data" / "trainer.sqlite3"
    server.run("createsuperuser", "--noinput", "--username=boss", "--email=")
    server.run("backup", tmp_path / "copy")
    file.write_bytes(b"")
    assert "emptied or is missing" in server.run("--port", 0, check=False).stderr
    assert "with 1 account" in server.run("restore", tmp_path / "copy").stdout
    file.unlink()
    assert "emptied or is missing" in server.run("prune", check=False).stderr
    server.run("migrate")
    server.run("prune")
