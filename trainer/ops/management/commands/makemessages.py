import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages

from trainer.quizzes.starters import starter_texts
from trainer.ui.language import STARTER_CONTEXT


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

    def process_files(self, file_list: Any) -> None:
        """The starter sets are spreadsheets, which xgettext cannot read."""
        super().process_files(file_list)
        assert self.default_locale_path
        with (Path(self.default_locale_path) / "django.pot").open("a", encoding="utf-8") as template:
            for text in starter_texts():
                quoted = json.dumps(text, ensure_ascii=False)
                template.write(f'\nmsgctxt "{STARTER_CONTEXT}"\nmsgid {quoted}\nmsgstr ""\n')
