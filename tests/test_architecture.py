import subprocess
import sys
from pathlib import Path


def test_the_examples_of_extending_it_run():
    # In a process of their own, since declaring the example's misread registers it.
    command = [sys.executable, "-X", "utf8", "-m", "doctest", "--verbose", "docs/architecture.md"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    assert "class SevenOrBetter" in done.stdout
