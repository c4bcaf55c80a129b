from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0002_visitors_hands_expire"),
    ]

    operations = [
        migrations.AlterField(
            model_name="answer",
            name="category",
            field=models.CharField(max_length=60),
        ),
    ]
