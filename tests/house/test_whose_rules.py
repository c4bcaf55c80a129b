"""Which house deals a hand, and that nothing done to a house reaches a hand already dealt."""

from dataclasses import replace
from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from poker_rules import Rules
from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory, from_now
from tests.classes.steps import filled_in, signed_in, sit, url
from tests.factories import PASSWORD, SPLIT, AnswerFactory, UserFactory
from tests.house.factories import HouseFactory
from tests.house.steps import anyway, edit, page_of, save, text_of
from tests.practice.steps import HTMX, answer
from tests.quizzes.factories import ItemFactory
from trainer.accounts.models import User
from trainer.accounts.pruning import prune
from trainer.classes.models import Assignment, Classroom
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import House
from trainer.house.models import SITE, Choice, NamedHouse
from trainer.house.ownership import pick
from trainer.house.rules import house_for, house_of, in_force, set_values
from trainer.house.values import values_of
from trainer.practice.addresses import drill_key
from trainer.practice.models import Answer, OpenQuestion
from trainer.practice.record.pending import PendingQuestion
from trainer.quizzes.dealing import hands_of

pytestmark = pytest.mark.django_db

BONUS = "/practice/russian/bonus/"
NEEDS_TWO_TABLES = Drill("russian", "bonus", trap="wrong-bonus-table")
FIVE_CARD_ODDS = values_of(House(), "russian-bonus-five")
ONE_TABLE = {name: "loses" if odds < 0 else str(odds) for name, odds in FIVE_CARD_ODDS.items()}


def use(client, house):
    client.post(f"{house.get_absolute_url()}use/")
    return client


def dealt_by():
    return {asked.question.rules.house for asked in OpenQuestion.objects.all()}


def test_a_visitor_opens_a_link_and_keeps_the_house_on_signing_in(riviera, client):
    client.get(BONUS)
    client.get(riviera.get_absolute_url())
    assert dealt_by() == {""}
    use(client, riviera).get(BONUS)
    question = OpenQuestion.objects.get().question
    assert (question.rules.house, question.stake) == (riviera.name, 50)
    user = UserFactory()
    client.post("/accounts/login/", {"username": user.username, "password": PASSWORD})
    assert house_for(user.key) == house_of(riviera.slug)


def test_a_guests_pick_is_pruned_with_the_guest(riviera):
    use(Client(), riviera)
    User.objects.filter(is_guest=True).update(last_login=from_now(days=-1000))
    assert (Choice.objects.count(), prune(), Choice.objects.count()) == (1, 1, 0)


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        (BONUS, None),
        ("/train/", None),
        ("/rounds/", {"skill": "russian/bonus", "length": "10"}),
        ("/rounds/", {"skill": "train", "length": "10"}),
        ("/rounds/audition/", {}),
        ("/rounds/replay/", {}),
        ("/rounds/catch-the-dealer/", {}),
    ],
)
def test_practice_follows_the_learners_house(riviera, path, fields):
    missed = AnswerFactory(reply="high 0")
    client = use(signed_in(missed.user), riviera)
    client.get(path) if fields is None else client.post(path, fields, follow=True)
    assert dealt_by() == {riviera.name}


@pytest.mark.parametrize("recipe", [False, True])
def test_a_quiz_follows_the_learners_house(riviera, recipe):
    use(Client(), riviera).post(ItemFactory(recipe=recipe).quiz_set.get_absolute_url())
    assert dealt_by() == {riviera.name}


@pytest.mark.parametrize("on_five", [False, True])
def test_a_starters_note_on_six_cards_is_left_out_where_the_bonus_is_paid_on_five(on_five):
    starters = "A pair catches the eye first. Count the suits before you settle for it."
    deal = {"game": "russian", "kind": "bonus", "hands": "Qh 8h 2h Qs 5h Jh", "board": "", "stake": 15}
    quiz = ItemFactory(**deal, note=starters).quiz_set
    ItemFactory(**deal, quiz_set=quiz, note="An author's own.")
    hands = hands_of(quiz, House(Rules(bonus_on_five=on_five)), Random(0))
    assert [hand.note for hand in hands] == ["" if on_five else starters, "An author's own."]


@pytest.mark.parametrize("path", ["/learn/russian/", "/check/?game=russian&seat=Ah+Jh+8h+4h+2h+3c"])
def test_lessons_and_the_checker_follow_the_learners_house(riviera, client, path):
    assert "17 to 1" not in client.get(path).text
    page = use(client, riviera).get(path).text
    assert "17 to 1" in page
    assert "Rules: &lt;b&gt;Riviera" in page


def test_an_answer_asks_for_the_house_once(riviera):
    client = signed_in(EnrolmentFactory(classroom__house=riviera).student)
    client.get(BONUS)
    with CaptureQueriesContext(connection) as queries:
        client.post(BONUS, {"token": OpenQuestion.objects.get().token, "amount": "1"}, headers=HTMX)
    assert Answer.objects.get().question.rules.house == riviera.name
    assert sum("house_" in query["sql"] for query in queries) == 1


def test_a_student_follows_their_latest_class_until_they_pick(riviera):
    student, other = UserFactory(), HouseFactory(name="Other")

    def theirs():
        return house_for(student.key).rules.house

    EnrolmentFactory(student=student, classroom__house=other, joined=from_now(days=-90))
    place = EnrolmentFactory(student=student, classroom__house=riviera)
    EnrolmentFactory(student=student, joined=from_now(days=-1))
    EnrolmentFactory(student=student, classroom__house=other, joined=from_now(), status="left")
    assert theirs() == riviera.name
    pick(student, NamedHouse(SITE))
    assert theirs() == ""
    pick(student, riviera)
    assert theirs() == riviera.name
    Classroom.objects.filter(pk=place.classroom_id).update(archived=True)
    assert theirs() == "Other"


def test_assignments_follow_the_classs_house_whatever_anyone_has_picked(riviera, owner):
    classroom = ClassroomFactory(owner=riviera.owner)
    owner.post(url("house", classroom), {"house": riviera.slug})
    place = EnrolmentFactory(classroom=classroom)
    for user in place.student, riviera.owner:
        pick(user, HouseFactory())
    form = filled_in(owner.get(url("assign", classroom)), "main form")
    owner.post(url("assign", classroom), form | {"skill": "russian/bonus", "size": 2, "tries": ""})
    for number in 1, 2:
        sit(place, Assignment.objects.get(), [True, True], number)
    assert [each.question.rules.house for each in Answer.objects.all()] == [riviera.name] * 4


def test_a_hand_met_under_another_name_is_no_first_try(riviera):
    place, item = EnrolmentFactory(), uuid4()
    AnswerFactory(user=place.student, item=item)
    again = PendingQuestion(replace(SPLIT, rules=house_of(riviera.slug).rules), item=item)
    round = sit(place, AssignmentFactory(classroom=place.classroom, hands=[again]), [True])
    assert not round.answer_set.get().first_try


def test_a_quiz_that_a_house_rules_out_names_the_house(client):
    house = HouseFactory(name="Lido", rules={"russian-bonus-six": FIVE_CARD_ODDS})
    item = ItemFactory(recipe=True, game="russian", kind="bonus", trap="wrong-bonus-table")
    refused = use(client, house).post(item.quiz_set.get_absolute_url(), follow=True)
    assert "You are using the rules of “Lido”" in text_of(refused)


def test_a_class_is_offered_only_the_houses_of_instructors(riviera):
    classroom = ClassroomFactory()
    own, teacher = HouseFactory(owner=classroom.owner), signed_in(classroom.owner)

    def offered():
        return {box["value"] for box in page_of(teacher.get(url("house", classroom))).select("[name=house]")}

    pick(classroom.owner, a_learners := HouseFactory())
    assert offered() == {SITE, own.slug}
    assert "no longer on offer" in teacher.post(url("house", classroom), {"house": a_learners.slug}).text
    pick(classroom.owner, riviera)
    assert offered() == {SITE, own.slug, riviera.slug}


def test_editing_renaming_and_deleting_reach_no_hand_already_dealt(riviera, owner):
    client = use(signed_in(UserFactory()), riviera)
    answer(client, BONUS)
    client.get(BONUS)
    client.post(ItemFactory(recipe=True, game="russian", kind="bonus").quiz_set.get_absolute_url())

    def stored():
        return [*Answer.objects.values(), *OpenQuestion.objects.order_by("pk").values()]

    before = stored()
    edit(owner, riviera, "russian-bonus-six", {"flush": "20"})
    owner.post(f"{riviera.get_absolute_url()}name/", {"name": "Lido"})
    owner.post(f"{riviera.get_absolute_url()}delete/")
    assert stored() == before
    answer(client, BONUS)
    for each in Answer.objects.all():
        rules = each.question.rules
        assert (each.correct, rules.house, rules.tables["russian-bonus-six"].odds["flush"]) == (
            True,
            "<b>Riviera",
            17,
        )


def test_what_an_edit_would_stop_is_named_before_it_is_saved(riviera, owner):
    ItemFactory(
        quiz_set__title="Bonuses", recipe=True, game="russian", kind="bonus", trap="wrong-bonus-table"
    )
    ours = ClassroomFactory(name="Evening", owner=riviera.owner, house=riviera)
    for title, classroom, days in [
        ("Open", ours, 1),
        ("Closed", ours, -1),
        ("Secret", ClassroomFactory(house=riviera), 1),
        ("Elsewhere", ClassroomFactory(owner=riviera.owner), 1),
    ]:
        AssignmentFactory(
            title=title, classroom=classroom, due=from_now(days=days), drill=drill_key(NEEDS_TWO_TABLES)
        )
    before, asked = (
        house_of(riviera.slug),
        edit(owner, riviera, "russian-bonus-six", ONE_TABLE | {"despite": "x"}),
    )
    named = sorted(line.text for line in page_of(asked).select("[data-stopped] li"))
    starts = [
        '"Bonuses" cannot be',
        "An assignment in someone else’s class",
        "The assignment “Open” in Evening",
    ]
    assert all(line.startswith(start) for line, start in zip(named, starts, strict=True))
    assert house_of(riviera.slug) == before
    edit(owner, riviera, "russian-bonus-six", ONE_TABLE | anyway(asked))
    assert values_of(house_of(riviera.slug), "russian-bonus-six") == FIVE_CARD_ODDS
    assert "is saved" in text_of(edit(owner, riviera, "stakes", {"most": "100"}))


def test_the_admin_names_the_assignments_of_classes_with_no_house(boss):
    AssignmentFactory(title="Bonuses", drill=drill_key(NEEDS_TWO_TABLES))
    assert "The assignment “Bonuses”" in text_of(save(boss, "russian-bonus-six", ONE_TABLE))


def test_restoring_names_what_it_would_stop_first(boss):
    set_values("russian-bonus-five", values_of(House(), "russian-bonus-six"))
    set_values("russian-bonus-six", FIVE_CARD_ODDS)
    AssignmentFactory(title="Bonuses", drill=drill_key(NEEDS_TWO_TABLES))
    path, before = "/admin/house/houserule/russian-bonus-six/change/", in_force()
    asked = boss.post(path, {"restore": ""})
    assert ("“Bonuses”" in text_of(asked), in_force()) == (True, before)
    boss.post(path, {"restore": ""} | anyway(asked))
    assert in_force().rules.tables["russian-bonus-six"] == House().rules.tables["russian-bonus-six"]


def test_another_house_for_a_class_names_what_it_would_stop_first():
    classroom = AssignmentFactory(title="Bonuses", drill=drill_key(NEEDS_TWO_TABLES)).classroom
    house = HouseFactory(owner=classroom.owner, rules={"russian-bonus-six": FIVE_CARD_ODDS})
    teacher = signed_in(classroom.owner)
    asked = teacher.post(url("house", classroom), {"house": house.slug})
    assert ("“Bonuses”" in text_of(asked), house.classes.count()) == (True, 0)
    teacher.post(url("house", classroom), {"house": house.slug} | anyway(asked))
    assert house.classes.get() == classroom
