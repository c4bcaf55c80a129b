from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quizzes", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="item",
            name="board",
            field=models.CharField(blank=True, max_length=60),
        ),
    ]
