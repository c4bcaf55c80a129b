"""Making a file outlast a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def flush(path: Path) -> None:
    """Put a file's contents on the disk, and its name too."""
    with path.open("r+b") as file:
        _sync(file.fileno())
    # Windows cannot open a folder, and some file systems cannot flush one.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Network volumes refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
