"""A title that nobody typed is not stored, so each reader gets it in their own language."""

from random import Random

import pytest

from tests.classes.factories import AssignmentFactory
from tests.classes.steps import filled_in, sit, text, url
from trainer.classes.assignments.remedies import give_remedy
from trainer.classes.lifecycle import delete_class
from trainer.classes.models import Assignment
from trainer.classes.reports.heat_maps import SUBJECTS
from trainer.drills.house import DEFAULT_HOUSE

DRILL, NAME = "holdem/winner/2//0/0", "Hold'em: pick the winner, level 2"


def save(teacher, page, **changes):
    assert teacher.post(page, filled_in(teacher.get(page)) | changes).status_code == 302
    return Assignment.objects.get()


def test_a_drill_names_its_assignment_and_tries_until_a_title_is_typed(classroom, teacher, ann):
    assignment = save(teacher, url("assign", classroom), size=2)
    round, edit = sit(ann, assignment, ()), url("edit", classroom, assignment)
    assert (assignment.title, assignment.source, round.title) == ("", "", "")
    for typed, shown in (("", NAME), ("Monday", "Monday"), ("", NAME)):
        assignment = save(teacher, edit, title=typed)
        round.refresh_from_db()
        assert (assignment.title, round.title, str(assignment), str(round)) == (typed, typed, shown, shown)
        assert text(teacher.get(assignment.get_absolute_url()), ".page-header").count(NAME) == 1
    delete_class(classroom)
    round.refresh_from_db()
    assert str(round) == NAME


@pytest.mark.parametrize(
    ("of", "key", "name"),
    [
        ("misreads", "sixth-card", "Counting a sixth card"),
        ("skills", "holdem/winner", "Hold'em: pick the winner"),
    ],
)
def test_a_remedy_is_named_after_its_column(of, key, name, classroom, ann):
    remedy = give_remedy(classroom, SUBJECTS[of], key, [ann], DEFAULT_HOUSE, Random(0))
    assert (remedy.title, remedy.source) == ("", "")
    assert str(remedy) == str(sit(ann, remedy, ())) == f"Extra practice: {name}"


def test_a_title_that_an_older_version_stored_still_shows_once(classroom, teacher):
    assignment = AssignmentFactory(classroom=classroom, title=NAME, source=NAME, drill=DRILL)
    assert text(teacher.get(assignment.get_absolute_url()), ".page-header").count(NAME) == 1


def test_a_set_whose_title_is_emptied_takes_the_sets_again(classroom, teacher):
    assignment = AssignmentFactory(classroom=classroom)
    assert str(save(teacher, url("edit", classroom, assignment), title="")) == "Three hands"
