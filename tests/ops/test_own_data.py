"""In a school with every kind of record, people can take all that is theirs and then leave no trace."""

import json

import pytest
from django.apps import apps

from tests.classes.steps import signed_in
from tests.factories import PASSWORD
from tests.ops.school import fill
from trainer.accounts.models import User
from trainer.classes.courses.models import Course
from trainer.classes.lifecycle import delete_class
from trainer.classes.models import Classroom, Enrolment
from trainer.house.models import SITE, NamedHouse

# For each model that points at a user or their place in a class, its section of "Download my data".
SECTIONS = {
    "Answer": "answers",
    "Assignment": "assignments",
    "Certificate": "certificates",
    "Choice": "houses",
    "Classroom": "classes",
    "Course": "courses",
    "Enrolment": "classes",
    "Excusal": "assignments",
    "Extension": "assignments",
    "NamedHouse": "houses",
    "Plan": "plan",
    "PracticalMark": "scorecards",
    "Reading": "lessons_opened",
    "Round": "rounds",
    "Sitting": "assignments",
    "Standard": "standards",
    "Vote": "live_rounds",
}
LEFT_OUT = {
    "follow from the answers": {"Review", "Tally"},
    "exported from its own page": {"QuizSet"},
    "the site's own bookkeeping": {
        "Adoption",
        "Change",
        "ChosenGames",
        "DemoAccount",
        "LogEntry",
        "SavedUnder",
    },
}


def test_every_record_of_a_persons_has_a_place_in_the_download_or_a_reason():
    theirs = {
        model.__name__
        for model in apps.get_models()
        if any(
            field.related_model in (User, Enrolment)
            for field in model._meta.fields + model._meta.many_to_many
        )
    }
    assert theirs == SECTIONS.keys() | set().union(*LEFT_OUT.values())


def everything():
    return str([list(model._base_manager.values_list()) for model in apps.get_models()])


def leave(user):
    signed_in(user).post("/accounts/delete/", {"password": PASSWORD})
    assert not User.objects.filter(pk=user.pk).exists()


@pytest.mark.slow
def test_a_student_and_an_instructor_take_their_data_and_leave(db):
    fill()
    student, teacher = (User.objects.get(username=name) for name in ("student", "teacher"))
    filled = set()
    for user in (student, teacher):
        data = json.loads(signed_in(user).get("/accounts/download/").getvalue())
        filled |= {section for section, rows in data.items() if rows}
    assert filled == {"account", *SECTIONS.values()}

    traces = ("Élodie", "'007'", str(student.key))
    assert all(trace in everything() for trace in traces)
    leave(student)
    assert [trace for trace in traces if trace in everything()] == []

    delete_class(Classroom.objects.get())
    leave(teacher)
    assert [house.slug for house in NamedHouse.objects.all()] == [SITE]
    assert not Course.objects.filter(ready_made="").exists()
