from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import TextField
from django.db.models.functions import Cast

from trainer.accounts.names import without_overrides


def clean_the_log(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The admin's log has copies of names: those of users since deleted, and some with direction overrides."""
    log = apps.get_model("admin", "LogEntry").objects.using(schema_editor.connection.alias)
    present = apps.get_model("accounts", "User").objects.values(as_text=Cast("pk", TextField()))
    of_users = log.filter(content_type__app_label="accounts", content_type__model="user")
    of_users.exclude(object_id__in=present).update(object_repr="A deleted user")
    for name in set(log.values_list("object_repr", flat=True)):
        if name != without_overrides(name):
            log.filter(object_repr=name).update(object_repr=without_overrides(name))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_folded_usernames_and_adoptions"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(clean_the_log, migrations.RunPython.noop)]
