"""The sets that a new site begins with. Each is a spreadsheet in this folder, read as any import is."""

from functools import cache
from pathlib import Path

from django.db import transaction

from trainer.drills.house import DEFAULT_HOUSE
from trainer.quizzes.editing import create_set
from trainer.quizzes.models import Starter, State
from trainer.quizzes.sheets import COLUMNS, WRITTEN, Sheet, read_sheet
from trainer.spreadsheets import read_table

# The number in front only orders them. The rest of the name is stored, and so must never change.
FILES = sorted(Path(__file__).parent.glob("*.csv"), key=lambda path: int(path.stem.partition("-")[0]))


def install_starters() -> None:
    """Install those that this database has never had. With none to install, it costs one query."""
    installed = set(Starter.objects.values_list("name", flat=True))
    for path in FILES:
        if (name := path.stem.partition("-")[2]) in installed:
            continue
        sheet = read_starter(path)
        sheet.quiz_set.state = State.PUBLISHED
        with transaction.atomic():
            # Of several instances that start together, only one can create the row.
            if Starter.objects.get_or_create(name=name)[1]:
                create_set(sheet.quiz_set, sheet.items)


def read_starter(path: Path) -> Sheet:
    return read_sheet(read_table(path.name, path.read_bytes(), COLUMNS).rows, DEFAULT_HOUSE)


@cache
def starter_texts() -> list[str]:
    """Their titles, descriptions and notes, for the catalogue."""
    rows = [row for path in FILES for row in read_table(path.name, path.read_bytes(), COLUMNS).rows]
    return list(dict.fromkeys(row[column] for row in rows for column in WRITTEN if row[column]))
