"""Tallies kept a skill's last 50 tries, however easy. Count them again by level, and each day's by skill."""

from collections import defaultdict
from math import log
from typing import Any

from django.db import migrations
from django.db.models import F, Q

MOST_RECENT = 50


def recount(apps: Any, schema_editor: Any) -> None:
    answers = apps.get_model("practice", "Answer").objects.filter(
        Q(round=None) | Q(round__withheld=False), first_try=True
    )
    # A right push that was let stand shows no skill.
    answers = answers.exclude(~Q(pushed=""), given=F("pushed"), correct=True).order_by("pk")
    tallies = apps.get_model("practice", "Tally").objects
    for user in list(tallies.values_list("user", flat=True).distinct()):
        tries: defaultdict[str, list[list[int]]] = defaultdict(list)
        days: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)
        rows = answers.filter(user=user).values_list(
            "pk", "correct", "ms", "seats", "level", "game", "kind", "day"
        )
        for number, right, ms, seats, level, game, kind, day in rows.iterator():
            tries[f"{game}/{kind}"].append([number, int(right), ms, seats, level])
            sums = days[day.isoformat()].setdefault(f"{game}/{kind}/{level}/{seats}", [0, 0, 0])
            sums[:] = sums[0] + 1, sums[1] + right, sums[2] + round(100 * log(min(max(ms, 100), 300_000)))
        changed = []
        for tally in tallies.filter(user=user, topic__in=("skill", "day")):
            if tally.topic == "skill":
                counted: dict[str, Any] = {"recent": _latest_at_each_level(tries[tally.key])}
            else:
                counted = {"hands": days[tally.key]} if tally.key in days else {}
            if not counted.items() <= tally.detail.items():
                tally.detail |= counted
                changed.append(tally)
        tallies.bulk_update(changed, ["detail"], batch_size=100)


def _latest_at_each_level(tries: list[list[int]]) -> list[list[int]]:
    kept = {
        each[0]: each
        for level in (1, 2, 3)
        for each in [each for each in tries if each[-1] >= level][-MOST_RECENT:]
    }
    return sorted(kept.values())


class Migration(migrations.Migration):
    dependencies = [("progress", "0001_times_in_tenths"), ("practice", "0005_rotation_and_catch_the_dealer")]

    operations = [migrations.RunPython(recount, migrations.RunPython.noop)]
