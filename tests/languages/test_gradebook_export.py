from django.utils import translation

from tests.classes.factories import AssignmentFactory, EnrolmentFactory
from tests.languages.english import latin_words
from trainer.classes.reports.grade_files import as_table, for_canvas
from trainer.classes.reports.gradebook import gradebook


def test_the_export_is_in_the_readers_language_but_for_what_canvas_looks_for(db, made_up):
    classroom = EnrolmentFactory(number="7").classroom
    AssignmentFactory(classroom=classroom, title="", source="", drill="holdem/winner/2//0/0")
    with translation.override(made_up):
        header, [row] = as_table(gradebook(classroom))
        canvas, _ = for_canvas(gradebook(classroom))
    assert not latin_words(" ".join([*header, row[2], *canvas[5:]]))
    assert canvas[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
