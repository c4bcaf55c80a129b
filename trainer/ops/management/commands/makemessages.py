from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    help = "Collects every marked text into trainer/locale/django.pot, and updates each language from it."
    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *("--keyword=Phrase", "--keyword=Plural:1,2", "--keyword=Text:1,1t", "--keyword=Text:1,2c,2t"),
    ]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            ignore_patterns=["node_modules", "tests", "dist"],
            keep_pot=True,
            no_obsolete=True,
            # Line numbers would change the catalogue with every edit of the code.
            add_location="file",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **{**options, "all": options["all"] or not options["locale"]})
