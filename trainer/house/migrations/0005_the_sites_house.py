"""Apart from the changes of schema around it, which PostgreSQL would not take in the same transaction."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def give_the_rules_a_house(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    rules, history, houses, sections = (
        apps.get_model("house", name).objects.using(editor.connection.alias)
        for name in ("HouseRule", "Change", "NamedHouse", "Section")
    )
    if rules.exists() or history.exists():
        houses.create(slug="site")
    for rule in rules.order_by("section"):
        sections.create(house_id="site", section=rule.section, changes=rule.changes)


class Migration(migrations.Migration):
    dependencies = [("house", "0004_named_houses")]

    operations = [migrations.RunPython(give_the_rules_a_house)]
