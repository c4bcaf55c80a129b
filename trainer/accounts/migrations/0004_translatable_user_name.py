from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_forget_deleted_users_names"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="user",
            options={"verbose_name": "user", "verbose_name_plural": "users"},
        ),
    ]
