"""Leading a live round and answering in it, by plain posts."""

from django.urls import reverse

from tests.classes.steps import filled_in
from tests.practice.steps import right_fields, wrong_fields
from trainer.classes.live import leading
from trainer.classes.live.models import LiveHand, LiveRound
from trainer.practice.models import Answer

PHONE = "/live/"


def wall_of(classroom):
    return reverse("live:wall", args=[classroom.pk])


def start(teacher, classroom, **fields):
    return teacher.post(wall_of(classroom), {"game": "holdem", "kind": "winner", **fields}, follow=True)


def start_with(classroom, *questions, **terms):
    """A round of these very hands."""
    round = LiveRound(classroom=classroom, **{"title": "Lesson", "size": len(questions), **terms})
    hands = [LiveHand(round=round, number=at, deal=each.to_json()) for at, each in enumerate(questions, 1)]
    assert leading.start(round, hands)
    return round


def button(teacher, classroom, name):
    """What pressing it on the wall as it stands now would do, to be done later."""
    page = teacher.get(wall_of(classroom))
    fields = filled_in(page, f"form#{name}")
    address = reverse("live:move", args=[classroom.pk, page.context["live"].pk, name])
    return lambda **options: teacher.post(address, fields, **{"follow": True, **options})


def press(teacher, classroom, name):
    return button(teacher, classroom, name)()


def on_the_wall():
    return LiveRound.objects.get(ended=None).hand


def reply(right=True, **fields):
    """The fields of an answer to the hand on the wall. Any `fields` given are the answer itself."""
    hand = on_the_wall()
    return {"token": hand.token, **(fields or (right_fields if right else wrong_fields)(hand.question))}


def vote(phone, right=True, **fields):
    return phone.post(PHONE, reply(right, **fields))


def recorded():
    return sorted(Answer.objects.values_list("user", "correct"))
