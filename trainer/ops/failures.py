# English throughout: only the operator reads this.

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error

from trainer.ops.damage import is_damage, note_damage

DAMAGED = "The database is damaged. Bring a backup back with `poker-trainer restore FILE --replace`."


@contextmanager
def in_one_line() -> Iterator[None]:
    """Trouble with the disk or the database is the operator's to mend, and needs no traceback."""
    try:
        yield
    except (Error, sqlite3.Error) as error:
        if is_damage(error):
            note_damage()
            raise CommandError(DAMAGED) from error
        raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from error
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename or 'the disk'}: {error.strerror}") from error
