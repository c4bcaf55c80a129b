"""A starter set shared its name with the mock audition. Rename it wherever nobody has made it their own."""

from typing import Any

from django.db import migrations

DESCRIPTION = (
    "Twenty-five fresh hands from across the floor, against the clock, with no feedback until the end."
)


def rename(apps: Any, schema_editor: Any) -> None:
    sets = apps.get_model("quizzes", "QuizSet").objects
    sets.filter(title="Mock audition", description=DESCRIPTION, author=None).update(title="Across the floor")


class Migration(migrations.Migration):
    dependencies = [("standards", "0002_a_standards_house"), ("quizzes", "0004_bets_and_contest")]

    operations = [migrations.RunPython(rename, migrations.RunPython.noop)]
