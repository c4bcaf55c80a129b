import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0003_settle_stored_terms"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="extension",
            name="second_chance",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="assignment",
            name="source",
            field=models.CharField(blank=True, max_length=250),
        ),
        migrations.AlterField(
            model_name="assignment",
            name="title",
            field=models.CharField(blank=True, max_length=150),
        ),
        migrations.AlterField(
            model_name="classroom",
            name="archived",
            field=models.BooleanField(default=False, verbose_name="archived"),
        ),
        migrations.AlterField(
            model_name="classroom",
            name="name",
            field=models.CharField(max_length=100, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="classroom",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="classes_owned",
                to=settings.AUTH_USER_MODEL,
                verbose_name="owner",
            ),
        ),
    ]
