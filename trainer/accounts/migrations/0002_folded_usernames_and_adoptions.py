from collections import Counter

import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from trainer.accounts.names import FoldedUsernameField, fold


def fold_usernames(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Names that fold alike are all kept, and numbered from the oldest."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    seen: Counter[str] = Counter()
    rows = []
    for pk, username in users.order_by("pk").values_list("pk", "username"):
        folded = fold(username)
        rows.append((folded, seen[folded], pk))
        seen[folded] += 1
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE accounts_user SET folded_username = %s, twin = %s WHERE id = %s", rows)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.RemoveConstraint(model_name="user", name="username_in_any_case"),
        migrations.AddField(
            model_name="user",
            name="folded_username",
            field=FoldedUsernameField(default="", editable=False),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="user", name="twin", field=models.PositiveIntegerField(default=0, editable=False)
        ),
        migrations.RunPython(fold_usernames, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(fields=("folded_username", "twin"), name="one_user_a_name"),
        ),
        migrations.CreateModel(
            name="Adoption",
            fields=[
                ("guest_key", models.UUIDField(primary_key=True, serialize=False)),
                ("expires", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adoptions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
