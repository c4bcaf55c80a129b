"""Saving and sending as a device would."""

import json

from django.utils import timezone

from tests.practice.steps import right_fields, wrong_fields
from trainer.practice.offline.tickets import verify

DRILL = "/practice/holdem/category/"


def save(client, address=DRILL):
    return client.post("/offline/pack/", {"address": address}).json()


def question_of(hand):
    return verify(hand["ticket"]).asked.question


def as_lists(fields):
    return {
        name: list(map(str, value if isinstance(value, list) else [value])) for name, value in fields.items()
    }


def answered(hand, right=True, **changes):
    now = timezone.now()
    fields = as_lists((right_fields if right else wrong_fields)(question_of(hand)))
    sent = {"fields": fields, "ms": 4000, "at": now.isoformat(), "day": now.date().isoformat()}
    return {"token": hand["token"], "ticket": hand["ticket"]} | sent | changes


def send(client, *answers):
    return client.post("/offline/answers/", {"answers": json.dumps(answers)})


def status(client, pack):
    return client.get("/offline/status/", {"key": pack["owner"]}).json()
