from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_forget_deleted_users_names"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="user",
            options={"verbose_name": "user", "verbose_name_plural": "users"},
        ),
        migrations.AlterField(
            model_name="user",
            name="is_instructor",
            field=models.BooleanField(
                default=False,
                help_text="Can run classes and write quizzes of their own.",
                verbose_name="instructor",
            ),
        ),
    ]
