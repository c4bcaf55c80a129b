from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.db import connection

from trainer.ops.backups import back_up, dated_path
from trainer.ops.failures import in_one_line
from trainer.ops.whereabouts import address, require_the_school, school_elsewhere


class Command(BaseCommand):
    help = "Copy all the data to one file. Safe while the server runs, on SQLite and on PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            help="a new file, or a folder (default: backups/ in the data folder)",
        )

    @in_one_line()
    def handle(self, *args: str, file: Path | None, **options: Any) -> None:
        require_the_school()
        target = file if file and not file.is_dir() else dated_path("backup", file)
        back_up(target)
        self.stdout.write(f"Copied the {connection.display_name} database {address()}")
        self.stdout.write(f"Backed up to {target}")
        if elsewhere := school_elsewhere():
            self.stderr.write(f"This school last used another database, {elsewhere}. Check DATABASE_URL.")
