"""Copying every row between SQLite and PostgreSQL, with its key, and with no model code run."""

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.models import Model

BATCH = 2000


def copy_rows(source: str, target: str) -> None:
    """Make `target` hold exactly what `source` held at one moment. Both are aliases of migrated databases."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    operations = connections[target].ops
    with transaction.atomic(source), transaction.atomic(target), connections[target].cursor() as cursor:
        if connections[source].vendor == "postgresql":
            with connections[source].cursor() as reader:
                reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        # Even a new database has rows: permissions, and the starter sets.
        for statement in operations.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        # Foreign keys are checked at the commit, so the order does not matter.
        for model in models:
            _copy_table(model, source, target)
        for statement in operations.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    database = connections[target]
    quote = database.ops.quote_name
    fields = [field for field in model._meta.local_fields if field.column and not field.generated]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    insert = (
        f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    table = model._base_manager.using(source).order_by("pk")
    rows = table.values_list("pk", *(field.attname for field in fields))
    with database.cursor() as cursor:
        # By key, since with no server-side cursor PostgreSQL would send the whole table at once.
        batch = list(rows[:BATCH])
        while batch:
            cursor.executemany(
                insert,
                [
                    [f.get_db_prep_save(value, database) for f, value in zip(fields, row, strict=True)]
                    for _, *row in batch
                ],
            )
            batch = list(rows.filter(pk__gt=batch[-1][0])[:BATCH])
