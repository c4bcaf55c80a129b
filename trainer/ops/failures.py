import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error


@contextmanager
def in_one_line() -> Iterator[None]:
    """Trouble with the disk or the database is the operator's to mend, and needs no traceback."""
    try:
        yield
    except (Error, sqlite3.Error) as error:
        raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from error
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename or 'the disk'}: {error.strerror}") from error
