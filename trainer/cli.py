"""The `poker-trainer` command: it serves, or runs a management command."""

import argparse
import os
import subprocess
import sys
from importlib.metadata import version

import django
from django.core.management import CommandError, execute_from_command_line

from trainer.ops.network import claim_port

COMMANDS = """\
other commands:
  poker-trainer backup [FILE]          copy the data to one file, even while serving
  poker-trainer restore FILE           bring such a copy back
  poker-trainer import_quiz_set FILE   make a quiz from a CSV or XLSX file
  poker-trainer load_demo              add two classes of simulated students
  poker-trainer rebuild_statistics     count the statistics afresh from the answers
  poker-trainer help                   list every command, Django's included
"""


# These work on a database with no tables, or must find it as it is.
NEED_NO_TABLES = {
    *("backup", "restore", "check", "collectstatic", "help", "version"),
    *("migrate", "makemigrations", "showmigrations", "sqlmigrate"),
}


def main() -> None:
    try:
        if len(sys.argv) > 1 and not sys.argv[1].startswith("-"):
            _run_command(sys.argv[1:])
        else:
            _serve(_parser().parse_args())
    except CommandError as error:
        sys.exit(str(error))


def manage() -> None:
    """What manage.py does: Django's own command line, with nothing set up unasked."""
    if sys.argv[1:2] == ["test"]:
        # Django's own runner would find none of the tests.
        sys.exit(subprocess.call([sys.executable, "-m", "pytest", *sys.argv[2:]]))
    _choose_settings()
    execute_from_command_line()


def _choose_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "trainer.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("POKER_TRAINER_DEBUG", "true")


def _run_command(arguments: list[str]) -> None:
    _choose_settings()
    if arguments[0] not in NEED_NO_TABLES:
        django.setup()
        from trainer.ops.prepare import create_tables_if_new

        create_tables_if_new()
    execute_from_command_line(["poker-trainer", *arguments])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="poker-trainer",
        description="Set Poker Trainer up, serve it and print its address.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 serves your network (default: %(default)s)"
    )
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)")
    parser.add_argument("--version", action="version", version=version("poker-trainer"))
    return parser


def _serve(options: argparse.Namespace) -> None:
    host, port = claim_port(options.host, options.port)
    _choose_settings()
    # The environment carries these to the settings, in workers that are spawned afresh too.
    os.environ.update(POKER_TRAINER_LISTEN_HOST=host, POKER_TRAINER_LISTEN_PORT=str(port))
    django.setup()

    from trainer.ops.prepare import prepare
    from trainer.ops.server import serve

    prepare()
    serve(host, port)
