"""Instructors' own standards, and who may see what."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from tests.factories import UserFactory
from tests.practice.steps import soup
from trainer.house.models import NamedHouse
from trainer.practice.standards import urls
from trainer.standards.library import shipped_standard
from trainer.standards.models import Standard
from trainer.standards.plans import set_plan

pytestmark = pytest.mark.django_db

FIELDS = {"name": "Nights", "skill_0": "razz/winner", "level_0": 2, "percent_0": 95, "seconds_0": "6.5"}
AUTHORS = {"author", "admin"}
INSTRUCTORS = AUTHORS | {"other instructor"}
EVERYONE = INSTRUCTORS | {"follower", "stranger", "visitor"}
# For a standard that is not offered to others.
ROUTES = {
    "index": ("get", EVERYONE),
    "new": ("get post", INSTRUCTORS),
    "standard": ("get", AUTHORS | {"follower"}),
    "edit": ("get post", AUTHORS),
    "delete": ("post", AUTHORS),
    "plan": ("get post", EVERYONE),
    "end_plan": ("post", EVERYONE),
}


@pytest.fixture
def author(client):
    client.force_login(user := UserFactory(instructor=True))
    return user


@pytest.fixture
def own(client, author):
    client.post("/standards/new/", FIELDS)
    return Standard.objects.get(author=author)


@pytest.mark.parametrize("route", urls.urlpatterns, ids=lambda route: route.name)
def test_who_may_see_what(route, own, author):
    people = {"author": author, "admin": UserFactory(admin=True), "follower": UserFactory(), "visitor": None}
    people |= {"other instructor": UserFactory(instructor=True), "stranger": UserFactory()}
    set_plan(people["follower"], own)
    path = reverse(f"standards:{route.name}", args=[own.pk] * len(route.pattern.converters))
    methods, allowed = ROUTES[route.name]
    for who, user in people.items():
        client = Client()
        if user:
            client.force_login(user)
        for method in methods.split():
            with transaction.atomic():
                reply = getattr(client, method)(path)
                transaction.set_rollback(True)
            admitted = reply.status_code < 400 and "login" not in reply.get("Location", "")
            assert admitted is (who in allowed), (who, method)
            assert who in AUTHORS | {"follower"} or "Nights" not in reply.text


def test_what_is_left_empty_is_what_mastery_asks_for(client, author):
    house = NamedHouse.objects.create(name="Olympic", owner=author)
    more = {"skill_7": "holdem/winner", "level_7": 3, "house": house.pk, "listed": "on"}
    client.post("/standards/new/", FIELDS | more)
    saved = Standard.objects.get(author=author)
    assert saved.requirements == (("razz", "winner", 2, 95, 6.5), ("holdem", "winner", 3, 90, 7))
    assert "Olympic" in Client().get(saved.get_absolute_url()).text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"skill_0": ""}, "Choose at least one skill."),
        ({"skill_1": "razz/winner"}, "already listed"),
        ({"skill_0": "razz/bonus"}, "valid choice"),
        ({"level_0": 4}, "valid choice"),
        ({"percent_0": 101}, "100"),
        ({"seconds_0": "nan"}, "Enter a number"),
        ({"seconds_0": 0}, "greater than or equal to 1"),
        ({"house": "nowhere"}, "valid choice"),
    ],
)
def test_a_bad_standard_is_refused_and_nothing_typed_is_lost(client, author, fields, message):
    page = soup(client.post("/standards/new/", FIELDS | fields))
    assert message in " ".join(each.text for each in page.select(".errorlist, [role=alert]"))
    assert page.select_one("[name=name]")["value"] == "Nights"
    assert not author.standards.exists()


def test_more_rows_saves_nothing(client, author):
    page = soup(client.post("/standards/new/", FIELDS | {"skill_2": "stud/winner", "more": 1}))
    assert len(page.select(".skill-row")) == 6
    assert not author.standards.exists()


def test_a_shipped_standard_is_copied_and_never_changed(client, author):
    pit = shipped_standard("pit")
    assert client.post(f"/standards/{pit.pk}/edit/", FIELDS).status_code == 403
    chosen = soup(client.get(f"/standards/new/?like={pit.pk}")).select("optgroup [selected]")
    assert [each["value"] for each in chosen] == [each.skill for each in pit.requirements]


def test_a_stale_page_undoes_nothing(client, own):
    path = f"/standards/{own.pk}/edit/"
    stamp = soup(client.get(path)).select_one("[name=as_opened]")["value"]
    assert client.post(path, FIELDS | {"as_opened": stamp, "skill_5": "stud/winner"}).status_code == 302
    assert "changed elsewhere" in client.post(path, FIELDS | {"as_opened": stamp, "name": "Days"}).text
    own.refresh_from_db()
    assert (own.name, len(own.requirements)) == ("Nights", 2)


def test_a_standard_that_someone_follows_is_not_deleted(client, own, author):
    set_plan(author, own)
    set_plan(follower := UserFactory(), own)
    assert "so it stays" in client.post(f"/standards/{own.pk}/delete/", follow=True).text
    follower.delete()
    client.post(f"/standards/{own.pk}/delete/")
    assert not author.standards.exists()
