import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("house", "0005_the_sites_house")]

    operations = [
        migrations.DeleteModel(name="HouseRule"),
        migrations.RenameModel(old_name="Section", new_name="HouseRule"),
        migrations.AddField(
            model_name="change",
            name="house",
            field=models.ForeignKey(
                default="site",
                on_delete=django.db.models.deletion.CASCADE,
                related_name="history",
                to="house.namedhouse",
            ),
        ),
    ]
