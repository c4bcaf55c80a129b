from django.core.management.base import CommandParser
from django.core.management.commands import compilemessages


class Command(compilemessages.Command):
    help = "Compiles each language's catalogue. The result is committed, so that users need no gettext."
    # gettext's check of placeholders refuses a form such as {hand:genitive}. The tests check them.
    program_options: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(ignore_patterns=[".*", "node_modules"])
