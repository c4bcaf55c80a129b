from random import Random
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.crypto import get_random_string

from trainer.accounts.limits import LONGEST_PASSWORD
from trainer.classes.demo import school


class Command(BaseCommand):
    help = "Make two demo instructors, each with a class of simulated students. It replaces an earlier demo."

    def add_arguments(self, parser: CommandParser) -> None:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--password", help="for every demo account (default: a random one, printed)")
        choice.add_argument("--remove", action="store_true", help="delete the demo's classes and accounts")

    def handle(self, *args: Any, password: str | None, remove: bool, **options: Any) -> None:
        if remove:
            for user in school.remove():
                self.stdout.write(
                    f"{user.username} stays, because it owns a class that is not part of the demo."
                )
            self.stdout.write("The demo is removed.")
            return
        if password is not None and not 0 < len(password) <= LONGEST_PASSWORD:
            raise CommandError(f"The password must have 1 to {LONGEST_PASSWORD} characters.")
        chosen = password or get_random_string(12)
        try:
            school.load(chosen, Random(0))
        except ValidationError as error:
            raise CommandError(error.message) from None
        self.stdout.write(
            "The demo is loaded. Sign in, then open Teach.\n"
            f"  Instructors: {', '.join(school.INSTRUCTORS)}\n"
            f"  Students:    {school.STUDENTS[0]} to {school.STUDENTS[-1]}\n"
            f"  Password:    {'the one you gave' if password else chosen}\n"
            "Remove it with: poker-trainer load_demo --remove"
        )
