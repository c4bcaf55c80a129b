"""How a database's tables stand against this version's migrations."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader

MIGRATION_LOCK = 0x706F6B6572  # "poker"


class Schema:
    def __init__(self, database: BaseDatabaseWrapper) -> None:
        loader = MigrationLoader(database)
        applied = set(loader.applied_migrations)
        squashed = {key for migration in loader.replacements.values() for key in migration.replaces}
        self.is_set_up = any(app == "accounts" for app, _ in applied)
        self.is_behind = not applied.issuperset(loader.graph.nodes)
        self.is_from_later_version = bool(applied - squashed - set(loader.disk_migrations))


def apply_migrations() -> None:
    call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def one_instance_at_a_time() -> Iterator[None]:
    """Instances that share a PostgreSQL database may all start at once after an upgrade."""
    if connection.vendor != "postgresql":
        yield
        return
    # Held by a transaction on a connection of its own, since behind PgBouncer a session's lock would leak.
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder, holder.cursor() as cursor:
        holder.set_autocommit(False)
        while not cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK]).fetchone()[0]:
            # To wait within a transaction would keep a pooled connection from the instance at work.
            holder.rollback()
            time.sleep(0.1)
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
        holder.rollback()
