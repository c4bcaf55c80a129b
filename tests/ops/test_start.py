"""The real command, in a process of its own."""

import re
import socket
import sqlite3
import stat
import time
from contextlib import closing

import pytest

from tests.factories import PASSWORD
from tests.ops.server import Browser, Server
from trainer.ops.prepare import collect_static_files

PUBLIC = "https://poker.example.org"


def refusal(server, *arguments):
    done = server.run(*arguments, check=False)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_port_in_use_gets_one_line(tmp_path):
    # With SO_REUSEPORT, as another copy of the server would hold it.
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        assert refusal(Server(tmp_path), "--port", port).startswith(f"Port {port} is in use")


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert refusal(Server(tmp_path / "file" / "data"), "--port", 0).startswith(
        "Cannot write to the data folder"
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("POKER_TRAINER_PUBLIC_URL", "http://poker.example.org"),
        ("POKER_TRAINER_PUBLIC_URL", "https://example.org/poker"),
        ("POKER_TRAINER_WORKERS", "many"),
        ("POKER_TRAINER_EMAIL_URL", "mail.example.org"),
        ("DATABASE_URL", "mysql://example.org/poker"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, name, value):
    assert refusal(Server(tmp_path, **{name: value}), "--port", 0).startswith(f"{name} must")


def test_static_files_are_collected_only_when_they_change(settings, tmp_path):
    source, collected = tmp_path / "sources" / "a.css", tmp_path / "root" / "a.css"
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    source.parent.mkdir()
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source.parent], collected.parent
    source.write_text("first")
    collect_static_files()

    collected.write_text("left alone")
    collect_static_files()
    assert collected.read_text() == "left alone"

    source.write_text("second")
    collect_static_files()
    assert collected.read_text() == "second"


@pytest.mark.slow
def test_a_first_start_sets_everything_up(server):
    browser = Browser(server.url)
    assert browser.get("/healthz").text == "ok\n"
    assert stat.S_IMODE((server.data_dir / "secret_key").stat().st_mode) == 0o600
    assert "DEBUG" not in browser.get("/no/such/page/").text

    stylesheet = re.search(
        r'href="(/static/css/every-page\.\w+\.css)"', browser.get("/accounts/login/").text
    )[1]
    assert "immutable" in browser.get(stylesheet).headers["Cache-Control"]

    link = re.search(r"/accounts/setup/\S+", server.output)[0]
    assert browser.submit(link, username="boss", password1=PASSWORD, password2=PASSWORD).url.endswith(
        "/admin/"
    )


@pytest.mark.slow
def test_a_start_after_a_kill_keeps_the_port_and_the_sessions(server):
    browser = Browser(server.url)
    link = re.search(r"/accounts/setup/\S+", server.output)[0]
    browser.submit(link, username="boss", password1=PASSWORD, password2=PASSWORD)
    server.kill()
    time.sleep(0.5)
    server.start()
    assert "/accounts/setup/" not in server.output
    assert "Signed in as boss" in browser.get("/accounts/").text
    assert not (server.data_dir / "backups").exists()


@pytest.mark.slow
def test_a_start_with_migrations_backs_up_first(tmp_path):
    server = Server(tmp_path)
    server.run("createsuperuser", "--noinput", "--username=boss", "--email=")
    server.run("migrate", "sessions", "zero")
    with server:
        (copy,) = (tmp_path / "backups").iterdir()
        assert str(copy) in server.output
    with closing(sqlite3.connect(copy)) as before:
        assert before.execute("SELECT username FROM accounts_user").fetchall() == [("boss",)]
        assert before.execute("SELECT * FROM django_migrations WHERE app = 'sessions'").fetchall() == []
    server.run("migrate", "--check")


@pytest.mark.slow
def test_an_absent_postgresql_gets_one_line(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"postgres://poker:hunter2@127.0.0.1:{unheard.getsockname()[1]}/poker"
        line = refusal(Server(tmp_path, DATABASE_URL=url), "--port", 0)
    assert line.startswith("Cannot use the database")
    assert "hunter2" not in line


@pytest.mark.slow
def test_one_setting_secures_a_public_server(tmp_path):
    with Server(tmp_path, POKER_TRAINER_PUBLIC_URL=PUBLIC) as server:
        assert "no issues" in server.run("check", "--deploy").stdout

        def through_proxy(address):
            return {
                "Host": "poker.example.org",
                "Origin": PUBLIC,
                "X-Forwarded-Proto": "https",
                "X-Forwarded-For": address,
                "X-CSRFToken": "a" * 32,
                "Cookie": f"csrftoken={'a' * 32}",
            }

        def guess(address):
            fields = {"username": "ann", "password": "wrong"}
            return Browser(server.url).post("/accounts/login/", fields, through_proxy(address)).status

        page = Browser(server.url).get("/accounts/login/", through_proxy("10.0.0.1"))
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        assert "Secure" in page.headers["Set-Cookie"]

        # The proxy adds the last address; whatever comes before it, the visitor could have made up.
        assert [guess(f"10.9.9.{n}, 10.0.0.1") for n in range(9)] == [200] * 8 + [429]
        assert guess("10.0.0.2") == 200
