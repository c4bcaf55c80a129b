"""What a start does before it serves. Each step is skipped when there is nothing to do."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from trainer.accounts.pruning import prune

MIGRATION_LOCK = 0x706F6B6572  # "poker"


def prepare() -> None:
    migrate()
    collect_static_files()
    prune()


def migrate() -> None:
    with _one_instance_at_a_time():
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _one_instance_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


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
