from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def copy_from_the_admins_log(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    change, database = apps.get_model("house", "Change"), editor.connection.alias
    log = apps.get_model("admin", "LogEntry").objects.using(database)
    entries = log.filter(content_type__app_label="house", content_type__model="houserule").order_by("pk")
    change.objects.using(database).bulk_create(
        change(
            section=each.object_id, made=each.action_time, admin_id=each.user_id, summary=each.change_message
        )
        for each in entries
    )


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("house", "0002_change"),
    ]

    operations = [migrations.RunPython(copy_from_the_admins_log, migrations.RunPython.noop)]
