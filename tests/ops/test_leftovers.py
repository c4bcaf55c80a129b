"""What a kill or a power cut leaves of a backup, and what a start clears away."""

import os
import subprocess
import sys

import pytest

from tests.ops.marks import on_sqlite
from trainer.ops import prepare
from trainer.ops.backups import back_up
from trainer.ops.scratch import clear_leftovers

AT_WORK = """
import pathlib, sys
from trainer.ops.scratch import scratch_folder
with scratch_folder(pathlib.Path(sys.argv[1])) as folder:
    (folder / "whole").touch()
    print(flush=True)
    input()
"""


def test_a_scratch_folder_is_cleared_only_once_its_process_is_dead(tmp_path):
    command = [sys.executable, "-c", AT_WORK, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        clear_leftovers(tmp_path)
        assert len(list(tmp_path.iterdir())) == 1
        process.kill()
    clear_leftovers(tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.django_db
def test_a_start_clears_leftovers_and_gives_pruning_only_a_moment(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, budgets = tmp_path, []
    for step in ("install_starters", "collect_static_files"):
        monkeypatch.setattr(prepare, step, lambda: None)
    monkeypatch.setattr(prepare, "prune", lambda seconds: budgets.append(seconds))
    kept = ["backups/old.sqlite3", "tmp12345678/notes"]
    for name in [
        *kept,
        "backups/.unfinished-1/whole",
        ".unfinished-2/scratch.sqlite3",
        "tmpab_cd123/scratch.sqlite3",
    ]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    prepare.prepare()
    assert sorted(tmp_path.glob("*/*")) == [tmp_path / name for name in kept]
    assert 0 < budgets[0] < 1


@on_sqlite
@pytest.mark.django_db(transaction=True)
def test_a_backup_is_flushed_before_it_is_named_and_its_name_after(tmp_path, monkeypatch):
    target, flushed = tmp_path / "copy", []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append((os.fstat(file).st_ino, target.exists())))
    back_up(target)
    assert (target.stat().st_ino, False) in flushed
    assert (tmp_path.stat().st_ino, True) in flushed
    assert list(tmp_path.iterdir()) == [target]
