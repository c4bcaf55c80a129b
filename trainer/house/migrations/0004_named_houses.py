import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import trainer.house.models


class Migration(migrations.Migration):
    dependencies = [
        ("house", "0003_copy_changes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="NamedHouse",
            fields=[
                (
                    "slug",
                    models.SlugField(
                        default=trainer.house.models.new_slug,
                        editable=False,
                        max_length=40,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="houses",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="owner",
                    ),
                ),
            ],
            options={
                "verbose_name": "house",
                "verbose_name_plural": "houses",
                "ordering": ["name", "slug"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Choice",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "house",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="choices",
                        to="house.namedhouse",
                    ),
                ),
            ],
            options={"default_permissions": ()},
        ),
        # It takes the place of HouseRule, whose key is a section alone.
        migrations.CreateModel(
            name="Section",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("section", models.SlugField(db_index=False, max_length=40)),
                ("changes", models.TextField()),
                (
                    "house",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sections",
                        to="house.namedhouse",
                    ),
                ),
            ],
            options={
                "verbose_name": "house rules",
                "verbose_name_plural": "house rules",
                "default_permissions": ("change",),
                "constraints": [
                    models.UniqueConstraint(fields=("house", "section"), name="one_row_a_section")
                ],
            },
        ),
    ]
