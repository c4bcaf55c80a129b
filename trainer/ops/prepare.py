"""What a start does before it serves. Each step is skipped when there is nothing to do."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import CommandError, call_command
from django.db import connection

from trainer.accounts.pruning import prune
from trainer.ops.backups import back_up, dated_path
from trainer.ops.failures import in_one_line
from trainer.ops.schema import Schema, apply_migrations, one_instance_at_a_time
from trainer.quizzes.starters import install_starters


@in_one_line()
def prepare() -> None:
    migrate()
    install_starters()
    collect_static_files()
    prune()


@in_one_line()
def create_tables_if_new() -> None:
    with one_instance_at_a_time():
        if not Schema(connection).is_set_up:
            apply_migrations()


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
