import pytest
from bs4 import BeautifulSoup
from django import forms

from trainer.ui.stale import RefusesStale


class Exam(RefusesStale):
    title = forms.CharField()
    is_open = forms.BooleanField(label="Open", required=False)
    seats = forms.TypedMultipleChoiceField(choices=[(1, "Ann"), (2, "Ben")], coerce=int, required=False)


AT_FIRST = {"title": "Final", "is_open": True, "seats": [1]}


def posted(form, **typed):
    """What a browser would send from the drawn form, with `typed` changed."""
    page = BeautifulSoup(str(form), "html.parser")
    sent = {
        field["name"]: field.get("value", "on")
        for field in page.select("input:not([type=checkbox]), input[checked]")
    }
    return sent | {"seats": [option["value"] for option in page.select("option[selected]")]} | typed


def test_a_page_that_is_up_to_date_saves():
    form = Exam(posted(Exam(initial=AT_FIRST), title="Resit"), initial=AT_FIRST)
    assert form.is_valid()
    assert form.cleaned_data == AT_FIRST | {"title": "Resit"}
    assert form.changed_data == ["title"]


def test_a_stale_page_is_refused_and_says_what_changed():
    form = Exam(posted(Exam(initial=AT_FIRST)), initial={"title": "Last", "is_open": False, "seats": [2, 1]})
    assert list(form.non_field_errors())[1:] == [
        "Title is now “Last”. It was “Final”.",
        "Open is now not ticked. It was ticked.",
        "Seats is now “Ann, Ben”. It was “Ann”.",
    ]


@pytest.mark.parametrize("their_title", ["Final", "Last"])
def test_saving_again_keeps_what_was_typed_and_what_the_other_person_saved(their_title):
    now = {"title": their_title, "is_open": False, "seats": [2]}
    refused = Exam(posted(Exam(initial=AT_FIRST), title="Resit"), initial=now)
    assert not refused.is_valid()
    again = Exam(posted(refused), initial=now)
    assert again.is_valid()
    assert again.cleaned_data == now | {"title": "Resit"}


def test_the_same_save_twice_is_no_conflict():
    assert Exam(
        posted(Exam(initial=AT_FIRST), title="Resit"), initial=AT_FIRST | {"title": "Resit"}
    ).is_valid()


def test_a_post_written_without_the_hidden_field_still_saves():
    assert Exam({"title": "Resit"}, initial=AT_FIRST).is_valid()


def test_a_damaged_hidden_field_is_refused_once():
    refused = Exam({"title": "Resit", "as_opened": "damaged"}, initial=AT_FIRST)
    assert "expired" in refused.non_field_errors()[0]
    assert Exam(posted(refused), initial=AT_FIRST).is_valid()
