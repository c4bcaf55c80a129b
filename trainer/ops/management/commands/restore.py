from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.template.defaultfilters import pluralize

from trainer.accounts.models import User
from trainer.ops.backups import restore
from trainer.ops.failures import in_one_line
from trainer.ops.whereabouts import address, school_elsewhere


class Command(BaseCommand):
    help = "Bring a backup back, into SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="restore over present data, keeping a copy of it"
        )

    @in_one_line()
    def handle(self, *args: str, file: Path, replace: bool, **options: Any) -> None:
        left = school_elsewhere()
        if kept := restore(file, replace=replace):
            self.stdout.write(f"The data that was there is kept in {kept}")
        count = User.objects.filter(is_guest=False).count()
        self.stdout.write(f"Restored {file}, with {count} account{pluralize(count)}.")
        self.stdout.write(f"The data is in {address()}")
        if left:
            self.stdout.write(
                f"The school has left {left}. Change DATABASE_URL in the service and the crontab too."
            )
