from django.utils import translation

from tests.classes.factories import AssignmentFactory, EnrolmentFactory
from tests.languages.english import latin_words
from trainer.classes.reports.gradebook import as_table, gradebook


def test_a_drills_title_is_translated_but_the_exported_gradebook_stays_in_english(db, made_up):
    classroom = EnrolmentFactory().classroom
    assignment = AssignmentFactory(classroom=classroom, title="", source="", drill="holdem/winner/2//0/0")
    with translation.override(made_up):
        assert not latin_words(str(assignment))
        (*columns, title), [row] = as_table(gradebook(classroom))
    assert columns == ["Name", "Username", "Status", "Average %", "Passed", "Overdue"]
    assert (title, row[2]) == ("Hold'em: pick the winner, level 2 %", "Enrolled")
