import gc
import os
import uuid
from copy import copy
from functools import cache, partial
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest
from django.utils import translation

from tests.ops.server import Server
from trainer.ops.stack import with_room

MARKS_BY_FIXTURE = {
    "chromium_path": "browser",
    "db": "database",
    "transactional_db": "database",
    "postgresql_url": "postgresql",
}


def pytest_addoption(parser):
    parser.addoption("--deals", default="", help="any word, for other hands than the tests are usually dealt")


def pytest_xdist_auto_num_workers(config):
    """One a core, but none for tests named by file, which end before workers could start."""
    return 0 if all(".py" in name for name in config.args) else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """These marks let .ci/run repeat on PostgreSQL only what can differ there.

    A test in a browser is slow, unless it is marked as the quick check that the pages work at all.
    """
    for item in items:
        marks = {mark for fixture, mark in MARKS_BY_FIXTURE.items() if fixture in item.fixturenames}
        if item.get_closest_marker("django_db"):
            marks.add("database")
        if "browser" in marks and not item.get_closest_marker("smoke"):
            marks.add("slow")
        for mark in marks:
            item.add_marker(mark)


def pytest_collection_finish():
    # The collector would otherwise walk every test module's objects again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Views deal with no seed. Here their hands follow from the test's name, so a failure repeats."""
    seeds, seed = Random(item.nodeid + item.config.option.deals), Random.seed
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Random, "seed", lambda rng, a=None: seed(rng, seeds.getrandbits(64) if a is None else a)
        )
        return (yield)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    item.setup, item.runtest = partial(with_room, item.setup), partial(with_room, item.runtest)


def pytest_runtest_teardown():
    # A request leaves its language active in the thread.
    translation.deactivate()


@pytest.fixture(scope="session", autouse=True)
def starters_read_once():
    """Many pages install the starter quizzes in an empty database, and reading them takes a second."""
    from trainer.quizzes import starters

    read = starters.read_starter
    read_once = cache(lambda path, language: read(path))

    def unsaved_copy(path):
        sheet = read_once(path, translation.get_language())
        return SimpleNamespace(quiz_set=copy(sheet.quiz_set), items=list(map(copy, sheet.items)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(starters, "read_starter", unsaved_copy)
        yield


@pytest.fixture
def server(tmp_path):
    """The real server, running on an empty SQLite data folder of its own."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def postgresql_url():
    """An empty database for a real server, beside the one that DATABASE_URL names."""
    url = os.environ.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        pytest.skip("needs DATABASE_URL to name a PostgreSQL server")
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
