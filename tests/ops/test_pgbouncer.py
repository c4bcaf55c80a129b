"""The real server behind PgBouncer in transaction mode."""

import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.ops.server import Server
from tests.ops.test_backups import practise, sign_up

pytestmark = [pytest.mark.slow, pytest.mark.postgresql]

# Round robin, so that one client's transactions really do reach different connections.
CONFIG = """
[databases]
* = host={url.hostname} port={port} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {pooled_port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
log_connections = 0
log_disconnections = 0
"""


@pytest.fixture
def pooled_url(postgresql_url, tmp_path):
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        pytest.skip("needs PgBouncer")
    with socket.create_server(("127.0.0.1", 0)) as free:
        pooled_port = free.getsockname()[1]
    url, config = urlsplit(postgresql_url), tmp_path / "pgbouncer.ini"
    password = f"password={url.password}" if url.password else ""
    config.write_text(
        CONFIG.format(url=url, port=url.port or 5432, password=password, pooled_port=pooled_port)
    )
    # It refuses to run as root.
    command = [program, config, *(["--user=nobody"] if os.geteuid() == 0 else [])]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any("process up" in line for line in process.stderr)
        yield f"postgres://{url.username}@127.0.0.1:{pooled_port}{url.path}"
        process.kill()


def test_instances_start_together_serve_downloads_and_leave_no_lock(pooled_url, postgresql_url, tmp_path):
    one, two = (Server(tmp_path / name, DATABASE_URL=pooled_url) for name in ("one", "two"))
    with ThreadPoolExecutor() as pool:
        other = pool.submit(two.run, "prune")
        with one:
            other.result()
            practise(ann := sign_up(one, "ann"))
            assert len(ann.get("/progress/history/download/").text.splitlines()) == 6
            assert ann.get("/healthz").status == 200
    one.run("backup", tmp_path / "copy")
    assert "with 1 account" in two.run("restore", tmp_path / "copy", "--replace").stdout
    with psycopg.connect(postgresql_url) as direct:
        locks = "pg_locks JOIN pg_database ON database = oid WHERE datname = current_database()"
        assert direct.execute(f"SELECT count(*) FROM {locks} AND locktype = 'advisory'").fetchone() == (0,)
