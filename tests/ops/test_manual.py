"""What docs/running.md tells an operator holds."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ops.server import Server

MANUAL = (Path(__file__).parents[2] / "docs" / "running.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_crontab_line_backs_up_the_database_that_the_service_uses(tmp_path):
    database, settings = tmp_path / "elsewhere.sqlite3", tmp_path / "settings"
    variables = {"POKER_TRAINER_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": f"sqlite:///{database}"}
    Server(tmp_path / "data", **variables).run("migrate")
    settings.write_text("".join(f"{name}='{value}'\n" for name, value in variables.items()))

    line = re.search(r"^0 3 \* \* \* (.+)", MANUAL, re.MULTILINE)[1]
    services_file = re.search(r"EnvironmentFile=(.+)", MANUAL)[1]
    assert services_file in line
    line = line.replace(services_file, str(settings))
    line = line.replace("/opt/poker-trainer/bin", str(Path(sys.executable).parent))
    done = subprocess.run(
        ["/bin/sh", "-c", line], env={"HOME": str(tmp_path)}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert f"Copied the SQLite database {database}" in done.stdout


def test_every_part_of_the_hsts_header_is_documented(tmp_path):
    server = Server(tmp_path, POKER_TRAINER_PUBLIC_URL="https://poker.example.org")
    ask = [sys.executable, "-c", "import trainer.settings as settings; print(*vars(settings))"]
    names = subprocess.run(ask, env=server.env, capture_output=True, text=True, check=True).stdout.split()
    for name, part in (("INCLUDE_SUBDOMAINS", "includeSubDomains"), ("PRELOAD", "preload")):
        assert (f"SECURE_HSTS_{name}" in names) == (f"`{part}`" in MANUAL)
