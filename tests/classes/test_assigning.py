from datetime import UTC, datetime, timedelta

import pytest

from tests.classes.factories import AssignmentFactory, EnrolmentFactory, from_now
from tests.classes.steps import begin, rows, signed_in, sit, terms, text, typed_time, url
from tests.practice.steps import soup
from tests.quizzes.factories import ItemFactory
from trainer.classes.models import Assignment


@pytest.fixture
def fields(classroom):
    return {
        "opens": typed_time(from_now(), classroom),
        "due": typed_time(from_now(days=2), classroom),
        "feedback": "hand",
        "skill": "holdem/winner",
        "level": 2,
        "size": 4,
    }


def test_a_drill_reaches_the_home_page_of_those_chosen(classroom, teacher, ann, bo, fields):
    teacher.post(url("assign", classroom), fields | {"students": [ann.pk], "trap": "sixth-card"})
    assignment = Assignment.objects.get()
    assert str(assignment) == "Hold'em: pick the winner, level 2 (Counting a sixth card)"
    assert assignment.hands.count() == 4
    assert str(assignment) in text(signed_in(ann.student).get("/"), ".due")
    assert not soup(signed_in(bo.student).get("/")).select(".due")


def test_times_are_the_classs_wherever_the_browser_is(classroom, teacher, ann, fields):
    classroom.time_zone = "Asia/Manila"
    classroom.save()
    day = from_now(days=3).date()
    teacher.cookies["tz"] = "America/New_York"
    teacher.post(url("assign", classroom), fields | {"due": f"{day}T17:00"})
    assert Assignment.objects.get().due == datetime(day.year, day.month, day.day, 9, tzinfo=UTC)
    phone = signed_in(ann.student)
    phone.cookies["tz"] = "Europe/London"
    assert "17:00 PST" in text(phone.get("/"), ".due")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"due": "2000-01-01T10:00"}, "within two years"),
        ({"due": "9999-12-31T23:59"}, "within two years"),
        ({"due": f"{from_now(days=-1):%Y-%m-%dT%H:%M}"}, "That time has passed"),
        ({"opens": f"{from_now(days=9):%Y-%m-%dT%H:%M}"}, "due after it opens"),
        ({"trap": "low-nine"}, "cannot come up in"),
        ({"size": 101}, "less than or equal to 100"),
        ({"tries": 0}, "greater than or equal to 1"),
        ({"pass_mark": 101}, "less than or equal to 100"),
        ({"students": [0]}, "Select a valid choice"),
    ],
    ids=["long ago", "far off", "passed", "backwards", "trap", "size", "tries", "pass mark", "student"],
)
def test_bad_terms_are_explained_and_kept(change, message, classroom, teacher, ann, fields):
    page = teacher.post(url("assign", classroom), fields | {"title": "Typed"} | change)
    assert message in text(page)
    assert soup(page).select_one("[name=title]")["value"] == "Typed"
    assert not Assignment.objects.exists()


def test_a_set_is_copied_with_its_terms_and_outlives_the_set(classroom, teacher, ann, fields):
    quiz_set = ItemFactory(quiz_set__pass_mark=75, quiz_set__time_limit=5, note="Count to five.").quiz_set
    ItemFactory(quiz_set=quiz_set, recipe=True)
    form = soup(teacher.get(url("assign_set", classroom, quiz_set)))
    assert [form.select_one(f"[name={name}]")["value"] for name in ("pass_mark", "minutes")] == ["75", "5"]
    teacher.post(url("assign_set", classroom, quiz_set), fields)
    quiz_set.delete()
    assignment = Assignment.objects.get()
    assert len({hand.item for hand in assignment.hands.all()}) == 4
    first = sit(ann, assignment, [True] * 4).answer_set.get(position=0)
    assert ([seat["cards"] for seat in first.deal["seats"]], first.note) == (
        ["Qh Jd", "4c 3d"],
        "Count to five.",
    )


def test_an_empty_set_is_refused(classroom, teacher, fields):
    item = ItemFactory()
    item.delete()
    assert "this quiz has 0" in text(teacher.post(url("assign_set", classroom, item.quiz_set), fields))


def test_a_newcomer_gets_open_work_and_is_not_overdue_with_the_rest(classroom, teacher, ann):
    AssignmentFactory(classroom=classroom, due=from_now(days=-1))
    AssignmentFactory(classroom=classroom)
    EnrolmentFactory(classroom=classroom, name="Cy Park", joined=from_now())
    assert rows(teacher.get(url("gradebook", classroom))) == {
        "Ann Lee": ["0%", "Overdue", "Not started"],
        "Cy Park": ["–", "Joined later", "Not started"],
    }


def test_changed_terms_reach_a_try_under_way(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom, minutes=10, feedback="exam")
    round = sit(ann, assignment, [True])
    changes = {
        "minutes": 20,
        "pass_mark": 30,
        "feedback": "hand",
        "due": typed_time(from_now(days=3), classroom),
    }
    teacher.post(url("edit", classroom, assignment), terms(assignment, **changes))
    round.refresh_from_db()
    assignment.refresh_from_db()
    assert round.deadline == round.started + timedelta(minutes=20)
    assert (round.pass_mark, round.reveal_at, assignment.feedback) == (30, assignment.due, "exam")


def test_renaming_a_closed_assignment_leaves_it_closed(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom, opens=from_now())
    teacher.post(url("close", classroom, assignment))
    assignment.refresh_from_db()
    teacher.post(url("edit", classroom, assignment), terms(assignment, title="Renamed"))
    assert Assignment.objects.values_list("title", "due").get() == ("Renamed", assignment.due)


def test_editing_does_not_widen_a_removed_students_drill(classroom, teacher, ann, bo):
    assignment = AssignmentFactory(classroom=classroom, chosen=[ann])
    teacher.post(url("remove", classroom, ann))
    boxes = soup(teacher.get(url("edit", classroom, assignment))).select("[name=students][checked]")
    assert [box["value"] for box in boxes] == [str(ann.pk)]


def test_only_an_assignment_that_nobody_began_can_be_deleted(classroom, teacher, ann):
    begun, untouched = AssignmentFactory.create_batch(2, classroom=classroom)
    begin(ann, begun)
    assert "Close it instead" in text(teacher.post(url("withdraw", classroom, begun), follow=True))
    teacher.post(url("withdraw", classroom, untouched))
    assert list(Assignment.objects.all()) == [begun]


def test_a_form_sent_twice_gives_one_assignment(classroom, teacher, ann, bo, fields):
    first, second = (teacher.post(url("assign", classroom), fields) for _ in range(2))
    assert first.url == second.url == Assignment.objects.get().get_absolute_url()
    for change in ({"title": "Again"}, {"size": 5}, {"students": [ann.pk]}, {"students": [bo.pk]}):
        teacher.post(url("assign", classroom), fields | change)
    assert Assignment.objects.count() == 5


def test_an_extension_that_the_due_time_has_passed_can_still_be_edited(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom)
    page = url("extension", classroom, assignment, ann)
    teacher.post(page, {"due": typed_time(from_now(days=2), classroom), "minutes": 5})
    assert soup(teacher.get(page)).select_one("[name=due]").get("value")
    later = terms(assignment, due=typed_time(from_now(days=3), classroom))
    teacher.post(url("edit", classroom, assignment), later)
    assert not soup(teacher.get(page)).select_one("[name=due]").get("value")


def test_a_try_does_not_lead_back_to_a_deleted_class(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom)
    report, phone = sit(ann, assignment).get_absolute_url(), signed_in(ann.student)
    assert "Back to the assignment" in text(phone.get(report))
    for step in ("archive", "delete"):
        teacher.post(url(step, classroom))
    assert "Back to the assignment" not in text(phone.get(report))
