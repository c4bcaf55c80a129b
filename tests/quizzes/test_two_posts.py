"""Two pages that save the same thing, and one page that is sent twice."""

from copy import deepcopy

import pytest
from django.test import Client

from tests.house.steps import address
from tests.practice.steps import soup
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import SETS, words
from tests.quizzes.test_admin import TYPED, add, change, edit, order
from tests.quizzes.test_taking import together
from trainer.house.rules import in_force
from trainer.practice.models import Round
from trainer.quizzes.models import Item, QuizSet

pytestmark = pytest.mark.django_db
SECTION = ".rules-form form"


def sent_by(response, selector):
    """What a browser would post from that form."""
    form = soup(response).select_one(selector)
    inputs = form.select("input:not([type=radio], [type=checkbox]), input[checked]")
    chosen = {each["name"]: each.select_one("[selected]") or each.option for each in form.select("select")}
    return (
        {each["name"]: each.get("value", "on" if each.has_attr("checked") else "") for each in inputs}
        | {name: option["value"] for name, option in chosen.items() if option}
        | {each["name"]: each.text.removeprefix("\n") for each in form.select("textarea")}
    )


def save_in_two_places(client, url, selector, first, second):
    """The reply to the second save."""
    one, other = (sent_by(client.get(url), selector) for _ in range(2))
    assert client.post(url, one | first).status_code == 302
    return client.post(url, other | second)


@pytest.mark.parametrize("then", ["", "archived"])
def test_a_stale_set_is_refused_and_saving_again_keeps_both_edits(admin, then):
    url = change(ItemFactory(quiz_set__title="Old").quiz_set)
    refused = save_in_two_places(admin, url, "#settings", {"title": "New"}, {"pass_mark": "70", "then": then})
    assert "Title is now “New”. It was “Old”." in words(refused)
    assert QuizSet.objects.values_list("title", "pass_mark", "state").get() == ("New", 0, "published")
    admin.post(url, sent_by(refused, "#settings"))
    assert QuizSet.objects.values_list("title", "pass_mark").get() == ("New", 70)


def test_a_stale_item_is_refused_and_saving_again_keeps_both_edits(admin):
    url = edit(ItemFactory())
    refused = save_in_two_places(admin, url, "#item", {"hand_3": "Ac 2d"}, {"note": "Mine"})
    assert "Hand 3 is now “Ac 2d”. It was empty." in words(refused)
    assert "Answer Seat 3" in words(refused)
    assert Item.objects.get().note == ""
    admin.post(url, sent_by(refused, "#item"))
    assert Item.objects.values_list("hands", "note").get() == ("Qh Jd / 4c 3d / Ac 2d", "Mine")


def test_updating_the_preview_does_not_make_a_stale_item_fresh(admin):
    url = edit(ItemFactory())
    looked = save_in_two_places(admin, url, "#item", {"note": "Theirs"}, {"then": "look"})
    assert "is now “Theirs”" in words(admin.post(url, sent_by(looked, "#item")))


@pytest.mark.parametrize(
    ("slug", "first", "second", "said"),
    [
        ("casino-aa", {"flush": "25"}, {"straight": "9"}, "Flush is now “25 to 1”. It was “20 to 1”."),
        ("stakes", {"most": "500"}, {"least": "10"}, "Largest stake is now “500”. It was “200”."),
        ("standards", {"low_seconds": "4"}, {"percent": "95"}, "is now “4.0”. It was “3.0”."),
        ("wilds", {"double_ace_flush": ""}, {}, "is now not ticked. It was ticked."),
    ],
)
def test_a_stale_house_rule_is_refused(admin, slug, first, second, said):
    refused = save_in_two_places(admin, address(slug), SECTION, first, second)
    assert said in words(refused)
    theirs, again = in_force(), sent_by(refused, SECTION)
    assert again.items() >= second.items()
    assert admin.post(address(slug), again).status_code == 302
    assert (in_force() != theirs) == bool(second)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("what", ["set", "item", "rule"])
def test_of_saves_that_arrive_together_one_is_taken(admin, what):
    item = ItemFactory()
    url, selector, name = {
        "set": (change(item.quiz_set), "#settings", "title"),
        "item": (edit(item), "#item", "note"),
        "rule": (address("stakes"), SECTION, "most"),
    }[what]
    form, values = sent_by(admin.get(url), selector), ["300", "400", "500", "600"]

    def save():
        client = Client()
        client.cookies.update(admin.cookies)
        return client.post(url, form | {name: values.pop()}).status_code

    assert sorted(together(save)) == [200, 200, 200, 302]


def test_a_note_for_an_item_deleted_meanwhile_is_kept_and_can_be_added(admin):
    item = ItemFactory()
    url = edit(item)
    typed = sent_by(admin.get(url), "#item") | {"note": "Long thought"}
    item.delete()
    assert "Long thought" in words(admin.post(url, typed | {"then": "look"}))
    refused = admin.post(url, typed)
    assert "This item was deleted" in words(refused)
    assert not Item.objects.exists()
    admin.post(soup(refused).select_one("#item")["action"], sent_by(refused, "#item"))
    assert Item.objects.get().note == "Long thought"
    assert "already been deleted" in words(admin.get(url, follow=True))


def double_tap(client, page, selector, url=None, **pressed):
    data = sent_by(client.get(page), selector) | pressed
    # The browser drops the first reply, and its cookies with it.
    dropped = Client()
    dropped.cookies = deepcopy(client.cookies)
    first, second = (each.post(url or page, data) for each in (dropped, client))
    assert first.url == second.url


def test_a_double_tap_starts_one_try_for_one_guest(client):
    double_tap(client, ItemFactory().quiz_set.get_absolute_url(), "form.start")
    assert client.get(Round.objects.get().get_absolute_url()).status_code == 200


def test_a_double_tap_makes_one_set_one_copy_and_one_preview(admin):
    original = ItemFactory().quiz_set
    double_tap(admin, f"{SETS}add/", "#settings", title="New")
    for then in ("duplicate", "preview"):
        double_tap(admin, change(original), "#settings", then=then)
    assert (QuizSet.objects.count(), Round.objects.count()) == (3, 1)


def test_a_double_tap_adds_moves_copies_and_deletes_an_item_once(admin):
    quiz_set = QuizSetFactory()
    a, b, _ = (ItemFactory(quiz_set=quiz_set, note=note) for note in "abc")
    for item, then, expected in [(a, "down", "bac"), (a, "duplicate", "baac"), (b, "delete", "aac")]:
        double_tap(admin, change(quiz_set), ".entry form", f"{edit(item)}arrange/", then=then)
        assert order(quiz_set) == expected
    double_tap(admin, add(quiz_set), "#item", **TYPED, note="d")
    assert order(quiz_set) == "aacd"
