import os
import uuid
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.ops.server import Server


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
