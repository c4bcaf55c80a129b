import pytest

from tests.factories import AnswerFactory
from tests.practice.steps import answer, soup
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import SETS, SPLIT, contents, start, words
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import skills
from trainer.practice.models import Answer
from trainer.quizzes.entries import Entry
from trainer.quizzes.models import Item, QuizSet, Try
from trainer.quizzes.statistics import figures_of

pytestmark = pytest.mark.django_db
TYPED = {column.replace(" ", "_"): text for column, text in SPLIT.items()} | {"mode": "fixed"}
SETTINGS = {"title": "Renamed", "feedback": "each"}


def add(quiz_set):
    return f"{SETS}{quiz_set.pk}/items/add/"


def edit(item):
    return f"{SETS}{item.quiz_set_id}/items/{item.pk}/"


def change(quiz_set):
    return f"{SETS}{quiz_set.pk}/change/"


def filled(response):
    """What the item form would send."""
    form = soup(response).select_one("form#item")
    typed = {each["name"]: each.get("value", "") for each in form.select("input[type=text]")}
    typed |= {each["name"]: each.get("value", "on") for each in form.select("input[checked]")}
    chosen = {each["name"]: each.select_one("[selected]") or each.option for each in form.select("select")}
    return typed | {name: option["value"] for name, option in chosen.items() if option}


def faulty(response):
    return [each["name"] for each in soup(response).select("[aria-invalid=true]")]


def order(quiz_set):
    items = list(quiz_set.items.all())
    assert [item.position for item in items] == list(range(1, len(items) + 1))
    return "".join(item.note for item in items)


def test_the_preview_gives_the_answer_and_the_misreads_and_saves_nothing(admin):
    response = admin.post(add(QuizSetFactory()), TYPED | {"then": "look"})
    assert len(soup(response).select("#preview .deal .card")) == 9
    assert "Seats 1 and 2 split" in words(response)
    assert "Counting a sixth card." in words(response)
    assert not Item.objects.exists()


def test_a_half_typed_deal_is_drawn_and_its_empty_fields_are_no_fault(admin):
    response = admin.post(add(QuizSetFactory()), TYPED | {"hand_1": "Qh J", "hand_2": "", "then": "look"})
    assert len(soup(response).select("#preview .card")) == 6
    assert faulty(response) == ["hand_1"]


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"hand_2": "4c as"}, "hand_2"),
        ({"board": "A♠ A♦"}, "board"),
        ({"hand_1": "Qh\0"}, "hand_1"),
        ({"question": "bonus"}, "question"),
        ({"mode": "recipe", "count": ""}, "count"),
        ({"mode": "recipe", "count": "n/a"}, "count"),
        ({"mode": "recipe", "count": "198"}, "count"),
        ({"mode": "recipe", "count": "5", "trap": "low-nine"}, "trap"),
    ],
)
def test_an_error_is_on_its_field_and_what_was_typed_stays(admin, typed, field):
    response = admin.post(add(ItemFactory(recipe=True).quiz_set), TYPED | typed)
    assert faulty(response) == [field]
    assert filled(response).items() >= (TYPED | typed).items()
    assert Item.objects.count() == 1


@pytest.mark.slow
@pytest.mark.postgresql
def test_deal_one_for_me_fills_any_question(admin):
    quiz_set = QuizSetFactory()
    for game, kind in {kind: (game, kind) for game, kind in skills()}.values():
        seats = str(max(2, kind.seat_range(game)[0]))
        asked = {"game": game.slug, "question": kind.slug, "seats": seats, "hand_6": "2c 2d", "then": "deal"}
        admin.post(add(quiz_set), filled(admin.post(add(quiz_set), TYPED | asked)))
        assert quiz_set.items.values_list("game", "kind", "count").last() == (game.slug, kind.slug, None)


def test_a_deal_that_cannot_be_made_leaves_the_cards_and_says_why(admin):
    response = admin.post(add(QuizSetFactory()), TYPED | {"trap": "low-nine", "then": "deal"})
    assert faulty(response) == ["trap"]
    assert filled(response)["hand_1"] == "Qh Jd"


def test_an_items_statistics_start_again_only_when_its_deal_changes(admin):
    item = ItemFactory()
    typed = filled(admin.get(edit(item)))
    admin.post(edit(item), typed | {"note": "Two\r\nlines"})
    assert Item.objects.values_list("label", "note").get() == (item.label, "Two\nlines")
    admin.post(edit(item), typed | {"hand_2": "4c 2d"})
    assert Item.objects.get(pk=item.pk).label != item.label


def test_items_are_moved_duplicated_and_deleted(admin):
    quiz_set = QuizSetFactory()
    a, b, c = (ItemFactory(quiz_set=quiz_set, note=note) for note in "abc")
    steps = [(a, "up", "abc"), (a, "down", "bac"), (c, "down", "bac"), (c, "up", "bca")]
    steps += [(c, "duplicate", "bcca"), (b, "delete", "cca"), (b, "delete", "cca")]
    for item, then, expected in steps:
        assert admin.post(f"{edit(item)}arrange/", {"then": then}, follow=True).status_code == 200
        assert order(quiz_set) == expected
    admin.post(edit(a), TYPED | {"note": "a", "place": "1"})
    admin.post(add(quiz_set), TYPED | {"note": "d", "place": "2"})
    assert order(quiz_set) == "adcc"


def test_a_set_is_a_draft_until_it_has_a_hand_and_is_published(admin):
    url = admin.post(f"{SETS}add/", SETTINGS).url
    assert "has no hands yet" in words(admin.post(url, SETTINGS | {"then": "published"}, follow=True))
    ItemFactory(quiz_set=QuizSet.objects.get(state="draft", author=admin.user))
    for state in ("published", "archived", "draft"):
        admin.post(url, SETTINGS | {"then": state, "pass_mark": "70"})
        assert QuizSet.objects.values_list("state", "pass_mark").get() == (state, 70)
    bad = {"title": "", "pass_mark": "101", "time_limit": "0", "then": "published"}
    assert faulty(admin.post(url, SETTINGS | bad)) == ["title", "time_limit", "pass_mark"]


def test_a_preview_is_in_no_result_or_statistic(admin):
    quiz_set = ItemFactory(quiz_set__state="draft").quiz_set
    preview = admin.post(change(quiz_set), SETTINGS | {"then": "preview"}, follow=True)
    answer(admin, preview.redirect_chain[-1][0])
    given = Answer.objects.get()
    assert (given.item, given.first_try, str(given.round)) == (None, False, "Preview: Renamed")
    assert not Try.objects.exists()


def test_an_instructor_copies_a_published_set_and_cannot_change_it(instructor):
    item = ItemFactory(quiz_set__title="T" * 120, quiz_set__time_limit=5)
    theirs = item.quiz_set
    assert "Make my own copy" in words(instructor.get(change(theirs)))
    for url in (
        change(theirs),
        add(theirs),
        edit(item),
        f"{edit(item)}arrange/",
        f"{SETS}{theirs.pk}/delete/",
    ):
        assert instructor.post(url, TYPED | SETTINGS | {"then": "delete", "post": "yes"}).status_code == 403
    for action in ("archive", "delete_selected"):
        instructor.post(SETS, {"action": action, "_selected_action": theirs.pk, "post": "yes"})
    assert QuizSet.objects.get(pk=theirs.pk).is_published

    instructor.post(f"{SETS}{theirs.pk}/use/", {"then": "duplicate"})
    own = instructor.user.quiz_sets.get()
    assert (own.state, own.time_limit, len(own.title), contents(own)) == ("draft", 5, 120, contents(theirs))
    assert own.items.get().label != item.label
    assert instructor.post(f"{SETS}{own.pk}/items/{item.pk}/", TYPED).status_code == 404
    instructor.post(SETS, {"action": "publish", "_selected_action": own.pk})
    assert instructor.user.quiz_sets.get().is_published


def test_an_instructor_sees_no_one_elses_draft_and_nothing_else_in_the_admin(instructor, learner):
    draft = ItemFactory(quiz_set__state="draft", quiz_set__title="Secret exam").quiz_set
    assert "Secret exam" not in words(instructor.get(SETS))
    for page in ("change/", "history/", "export.csv", "items/add/"):
        assert b"Secret exam" not in instructor.get(f"{SETS}{draft.pk}/{page}", follow=True).content
    assert instructor.post(f"{SETS}{draft.pk}/use/", {"then": "duplicate"}).status_code == 404
    assert not QuizSet.objects.usable_by(instructor.user).filter(pk=draft.pk).exists()
    for page in ("accounts/user/", "house/houserule/", "practice/answer/"):
        assert instructor.get(f"/admin/{page}").status_code == 403
    assert "login" in learner.get(f"{SETS}import/").url


def test_each_item_has_its_share_right_median_time_and_commonest_wrong_answer(
    admin, django_assert_num_queries
):
    quiz_set = QuizSetFactory()
    even, recipe, _ = items = [ItemFactory(quiz_set=quiz_set, recipe=at == 1) for at in range(3)]
    for reply, ms in (("high 0 1", 1000), ("high 0", 2000), ("high 0", 3000), ("high 1", 60_000)):
        AnswerFactory(item=even.label, reply=reply, ms=ms)
        if ms > 1000:
            AnswerFactory(item=recipe.label, reply=reply, ms=ms)
    AnswerFactory(item=even.label, first_try=False)
    with django_assert_num_queries(4):
        assert len(figures_of([Entry(item, DEFAULT_HOUSE) for item in items])) == 2
    page = words(admin.get(change(quiz_set)))
    assert "25% of 4 first tries Median time 2.5 s Commonest wrong answer Seat 1 × 2" in page
    assert "0% of 3 first tries Median time 3.0 s Commonest misread Counting a sixth card × 2" in page
    assert "No answers yet" in page


def test_a_withheld_answer_is_in_no_figure(learner):
    item, _ = ItemFactory.create_batch(2, quiz_set=QuizSetFactory(feedback="end"))
    url = start(learner, item.quiz_set)
    answer(learner, url)
    assert figures_of([Entry(item, DEFAULT_HOUSE)]) == {}
    answer(learner, url)
    assert figures_of([Entry(item, DEFAULT_HOUSE)])[item.label].percent == 100


def test_the_list_is_sorted_searched_and_acted_on(admin):
    quiz_set = ItemFactory(recipe=True, count=99, quiz_set__title="Zebra").quiz_set
    assert soup(admin.get(f"{SETS}?o=-3")).select_one("#result_list tbody th").text == "Zebra"
    admin.post(SETS, {"action": "duplicate", "_selected_action": quiz_set.pk})
    admin.post(SETS, {"action": "delete_selected", "_selected_action": quiz_set.pk, "post": "yes"})
    found = soup(admin.get(f"{SETS}?q=zebra")).select("#result_list tbody tr")
    assert [row.get_text(" ").split()[:4] for row in found] == [["Zebra", "(copy)", "Draft", "99"]]


def test_duplicate_and_preview_use_what_is_typed_and_leave_the_original_alone(admin):
    original = ItemFactory(quiz_set__title="Live").quiz_set
    for then in ("preview", "duplicate"):
        admin.post(change(original), SETTINGS | {"pass_mark": "70", "then": then})
    admin.post(change(original), SETTINGS | {"title": "Live", "then": "duplicate"})
    assert faulty(admin.post(change(original), SETTINGS | {"title": "", "then": "duplicate"})) == ["title"]
    assert list(QuizSet.objects.values_list("title", "state", "pass_mark")) == [
        ("Live", "published", 0),
        ("Renamed", "draft", 70),
        ("Live (copy)", "draft", 0),
    ]
    assert admin.user.rounds.get().pass_mark == 70


def test_deal_one_for_me_keeps_a_typed_ante_and_raise(admin):
    asked = {"game": "ultimate-holdem", "question": "settle", "stake": "37", "raise": "3", "then": "deal"}
    dealt = filled(admin.post(add(QuizSetFactory()), TYPED | asked))
    assert (dealt["stake"], dealt["raise"]) == ("37", "3")
    assert dealt["board"] != TYPED["board"]
