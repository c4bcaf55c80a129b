import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from textwrap import indent
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from trainer.house.rules import in_force
from trainer.quizzes.editing import create_set
from trainer.quizzes.forms import TitleForm
from trainer.quizzes.models import State
from trainer.quizzes.sheets import Sheet, read_file
from trainer.spreadsheets import LIMITS, MOST_BYTES, Table, TableError
from trainer.spreadsheets.encodings import is_unicode, label_of, own_name


class Command(BaseCommand):
    help = "Make a quiz from a spreadsheet, and print each item as it was read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help=str(LIMITS))
        parser.add_argument("--title", help='by default the file\'s "set title" column, or else its name')
        parser.add_argument(
            "--encoding", default="", help="of a CSV file that is not Unicode, such as cp1251 or shift_jis"
        )
        parser.add_argument("--dry-run", action="store_true", help="check and print, but save nothing")
        parser.add_argument(
            "--publish", action="store_true", help="put it in the library, not among the drafts"
        )

    def handle(
        self, *, file: Path, title: str | None, encoding: str, dry_run: bool, publish: bool, **_: Any
    ) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A note may hold any letter, whatever the locale.
            sys.stdout.reconfigure(encoding="utf-8")
        table, sheet = _read(file, encoding)
        for line in (*_on_encoding(table.encoding), *table.remarks, *sheet.doubts):
            self.stderr.write(line, self.style.WARNING)
        if problems := sheet.problems:
            heading = f"Nothing was imported. The file has {len(problems):,} problem{pluralize(problems)}:"
            raise CommandError("\n".join([heading, *problems]))
        form = TitleForm({"title": (sheet.quiz_set.title or file.stem) if title is None else title})
        if not form.is_valid():
            raise CommandError(f"--title: {form.errors['title'][0]}")
        if publish and not sheet.entries:
            raise CommandError("The file has no items, so it cannot be published.")
        quiz_set = sheet.quiz_set
        quiz_set.title, quiz_set.state = (
            form.cleaned_data["title"],
            State.PUBLISHED if publish else State.DRAFT,
        )
        if not dry_run:
            create_set(quiz_set, sheet.items)
        self._print_items(sheet)
        items = f"{len(sheet.entries):,} item{pluralize(sheet.entries)}"
        read = f'"{quiz_set}": {items}, {sheet.size:,} hand{pluralize(sheet.size)}.'
        if dry_run:
            self.stdout.write(f"Read {read} This was a dry run, so nothing was saved.")
        else:
            where = "It is in the library." if publish else "It is a draft: publish it in the admin."
            self.stdout.write(f"Imported {read} {where}")

    def _print_items(self, sheet: Sheet) -> None:
        for number, entry in enumerate(sheet.entries, 1):
            self.stdout.write(f"{number}. {entry.normal_form}")
            for name, text in (("answer", entry.answer), ("note", entry.item.note)):
                if text:
                    self.stdout.write(indent(f"{name}: {text}", "   "))


def _read(path: Path, encoding: str) -> tuple[Table, Sheet]:
    try:
        encoding = encoding and own_name(encoding)
    except LookupError:
        raise CommandError(
            f'--encoding: "{encoding}" is not known. Try cp1250, cp1251 or shift_jis.'
        ) from None
    try:
        with path.open("rb") as file:
            return read_file(path.name, file.read(MOST_BYTES + 1), encoding, in_force())
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from None
    except TableError as error:
        lines = ["Nothing was imported.", str(error), *([] if encoding else _on_encoding(error.encoding))]
        raise CommandError("\n".join(lines)) from None


def _on_encoding(used: str) -> list[str]:
    if not used or is_unicode(used):
        return []
    return [
        f"The file was read as {label_of(used)}. If its letters look wrong, name another with --encoding."
    ]
