import pytest

from tests.classes.factories import EnrolmentFactory
from tests.classes.steps import rows, signed_in, text, url


def test_numbers_in_names_sort_as_numbers_and_namesakes_by_username(classroom, teacher):
    for name, username in (("Seat 10", "a"), ("Seat 2", "b"), ("Ann", "d"), ("Ann", "c")):
        EnrolmentFactory(classroom=classroom, name=name, student__username=username)
    listed = rows(teacher.get(url("class", classroom)), ".roster")
    assert list(listed) == ["Ann (c)", "Ann (d)", "Seat 2", "Seat 10"]


@pytest.mark.parametrize("name", ["\u200b", "\u202e\u2060", "..."])
def test_nobody_joins_without_a_name_that_can_be_read(name, classroom, ann):
    other = EnrolmentFactory().classroom
    reply = signed_in(ann.student).post(url("join", other.code), {"name": name})
    assert "at least one letter" in text(reply)
    assert not other.enrolments.filter(student=ann.student).exists()
