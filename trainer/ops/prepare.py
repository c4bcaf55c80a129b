"""What a start does before it serves. Each step is skipped when there is nothing to do."""

import hashlib
import sys
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import CommandError, call_command
from django.db import connection

from trainer.accounts.pruning import prune
from trainer.ops.backups import back_up, dated_path
from trainer.ops.damage import is_still_damaged
from trainer.ops.failures import DAMAGED, in_one_line
from trainer.ops.schema import Schema, apply_migrations, one_instance_at_a_time
from trainer.ops.scratch import clear_leftovers
from trainer.ops.whereabouts import remember_database, require_the_school
from trainer.quizzes.starters import install_starters

# What is left waits for the next start, or for `poker-trainer prune`.
PRUNING_SECONDS = 0.25


@in_one_line()
def prepare() -> None:
    require_the_school()
    for folder in (settings.DATA_DIR, settings.DATA_DIR / "backups"):
        clear_leftovers(folder)
    migrate()
    remember_database()
    if is_still_damaged():
        # It is served all the same, since most of it may be whole.
        print(DAMAGED, file=sys.stderr, flush=True)
    install_starters()
    collect_static_files()
    prune(seconds=PRUNING_SECONDS)


@in_one_line()
def create_tables_if_new() -> None:
    require_the_school()
    with one_instance_at_a_time():
        if not Schema(connection).is_set_up:
            apply_migrations()
            remember_database()


def migrate() -> None:
    with one_instance_at_a_time():
        schema = Schema(connection)
        if schema.is_from_later_version:
            raise CommandError(
                "A later version has used this database. Upgrade, or restore an earlier backup."
            )
        if not schema.is_behind:
            return
        if schema.is_set_up and connection.vendor == "sqlite":
            back_up(copy := dated_path("before-upgrade"))
            print(f"Upgrading the database. A copy of it as it was is in {copy}", flush=True)
        apply_migrations()


def collect_static_files() -> None:
    stamp = settings.STATIC_ROOT / "sources.sha256"
    digest = _digest_of_static_sources()
    if stamp.exists() and stamp.read_text() == digest:
        return
    call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    stamp.write_text(digest)


def _digest_of_static_sources() -> str:
    digest = hashlib.sha256()
    sources = [(name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])]
    for name, path in sorted(sources):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
