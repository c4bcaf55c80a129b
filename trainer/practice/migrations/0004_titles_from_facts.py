import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0003_category_with_its_ranking"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="answer",
            options={"verbose_name": "answer", "verbose_name_plural": "answers"},
        ),
        migrations.AddField(
            model_name="round",
            name="named_after",
            field=models.CharField(blank=True, default="", max_length=130),
        ),
        migrations.AlterField(
            model_name="answer",
            name="correct",
            field=models.BooleanField(verbose_name="correct"),
        ),
        migrations.AlterField(
            model_name="answer",
            name="first_try",
            field=models.BooleanField(default=True, verbose_name="first try"),
        ),
        migrations.AlterField(
            model_name="answer",
            name="misreads",
            field=models.TextField(blank=True, verbose_name="misreads"),
        ),
        migrations.AlterField(
            model_name="answer",
            name="mode",
            field=models.CharField(
                choices=[
                    ("drill", "Drill"),
                    ("train", "Train"),
                    ("variation", "One card different"),
                    ("round", "Round"),
                    ("sprint", "Sprint"),
                    ("streak", "Streak"),
                    ("audition", "Mock audition"),
                    ("replay", "Replay"),
                    ("quiz", "Quiz"),
                    ("assignment", "Assignment"),
                ],
                max_length=20,
                verbose_name="mode",
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="answers",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
        migrations.AlterField(
            model_name="openquestion",
            name="first_try",
            field=models.BooleanField(default=True, verbose_name="first try"),
        ),
        migrations.AlterField(
            model_name="round",
            name="title",
            field=models.CharField(blank=True, max_length=250),
        ),
    ]
