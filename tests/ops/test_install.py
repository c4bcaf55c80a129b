"""The installed product, with only its own dependencies and no checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ops.server import Browser, Server

CHECKOUT = Path(__file__).parents[2]

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("uv"), reason="needs uv on PATH")]


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def from_a_wheel(source):
    run("uv", "build", "--quiet", cwd=source)
    return str(next(source.glob("dist/*.whl")))


def from_git(source):
    run("git", "init", "--quiet", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [from_a_wheel, from_git])
def test_it_serves_with_the_checkout_gone(requirement, tmp_path):
    source, venv = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(CHECKOUT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    run("uv", "venv", "--quiet", "--python", sys.executable, venv, cwd=tmp_path)
    run("uv", "pip", "install", "--quiet", "--python", venv, requirement(source), cwd=tmp_path)
    shutil.rmtree(source)

    with Server(tmp_path / "data", command=[venv / "bin" / "poker-trainer"], PYTHONPATH="") as server:
        browser = Browser(server.url)
        for path in ("/accounts/login/", "/admin/"):
            page = browser.get(path)
            files = re.findall(r'(?<=[" ])/static/[^" ]+\.(?:css|js)(?=[" ])', page.text)
            assert {page.status} == {browser.get(file).status for file in files} == {200}
        assert "Тренировка" in browser.get("/", {"Accept-Language": "ru"}).text
        assert "Backed up" in server.run("backup").stdout
