from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from trainer.accounts.models import User
from trainer.practice.record.totals import rebuild


class Command(BaseCommand):
    help = "Count every learner's statistics afresh from the recorded answers. Safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", action="store_true", help="change nothing, and fail if any differ")

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        users = list(User.objects.only("pk"))
        differed = sum(rebuild(user, save=not check) for user in users)
        if check and differed:
            raise CommandError(f"The statistics of {differed} of {len(users)} users differ from the record.")
        self.stdout.write(f"Counted the answers of {len(users)} users; {differed or 'none'} needed mending.")
