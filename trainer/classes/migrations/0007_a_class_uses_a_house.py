import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0006_closed_book"),
        ("house", "0006_history_of_each_house"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="house",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="classes",
                to="house.namedhouse",
            ),
        ),
    ]
