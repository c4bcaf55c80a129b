"""Tallies kept times of ten seconds or more to a whole second. Count those again, to a tenth."""

from collections import Counter, defaultdict
from typing import Any

from django.db import migrations
from django.db.models import F, Q


def recount_times(apps: Any, schema_editor: Any) -> None:
    answers = apps.get_model("practice", "Answer").objects.filter(
        Q(round=None) | Q(round__withheld=False), first_try=True
    )
    tallies = apps.get_model("practice", "Tally").objects
    # An exact half was rounded to the even tenth, and now goes up.
    changed = answers.alias(rest=F("ms") % 100).filter(Q(ms__gte=10_000) | Q(rest=50))
    for user in list(changed.values_list("user", flat=True).distinct()):
        times: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for game, kind, category, ms in answers.filter(user=user).values_list(
            "game", "kind", "category", "ms"
        ):
            for key in (("skill", f"{game}/{kind}"), ("category", category)):
                times[key][str((min(ms, 60_000) + 50) // 100)] += 1
        for tally in tallies.filter(user=user, topic__in=("skill", "category")):
            if tally.detail.get("times") != (counted := dict(times[tally.topic, tally.key])):
                tally.detail["times"] = counted
                tally.save(update_fields=["detail"])


class Migration(migrations.Migration):
    dependencies = [("practice", "0001_initial")]

    operations = [migrations.RunPython(recount_times, migrations.RunPython.noop)]
