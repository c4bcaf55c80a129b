"""Folders for the half-made files of a backup or a restore."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.files import locks

_PREFIX, _LOCK = ".unfinished-", "lock"
# The last is what a restore by version 0.1.0 left.
_HALF_MADE = (f"{_PREFIX}*/whole", f"{_PREFIX}*/scratch.sqlite3", "tmp????????/scratch.sqlite3")


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Locked while in use. The lock ends with its process, however that ends."""
    clear_leftovers(parent)
    with TemporaryDirectory(dir=parent, prefix=_PREFIX) as folder, Path(folder, _LOCK).open("ab") as lock:
        # Some network shares have no locks. Nothing is cleared there either.
        with suppress(OSError):
            locks.lock(lock, locks.LOCK_EX)
        yield Path(folder)


def clear_leftovers(parent: Path) -> None:
    """What a killed backup or restore left may be as large as the database."""
    for folder in {file.parent for pattern in _HALF_MADE for file in parent.glob(pattern)}:
        with suppress(OSError):
            with (folder / _LOCK).open("ab") as lock:
                is_abandoned = locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB)
            if is_abandoned:
                shutil.rmtree(folder)
