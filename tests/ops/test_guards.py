import pytest
from django.urls import reverse

from tests.classes.factories import ClassroomFactory
from tests.factories import UserFactory
from trainer.accounts.models import User
from trainer.ops.sizes import BODY_TO_COME, LARGE_FORMS

pytestmark = pytest.mark.django_db

KB, MB = 1024, 1024 * 1024
IMPORT, USERS = "/admin/quizzes/quizset/import/", "/admin/accounts/user/"
FORM = "application/x-www-form-urlencoded"


def announce(client, path, length):
    """The headers alone, as the gateway sends them."""
    return client.post(path, CONTENT_LENGTH=str(length), **{BODY_TO_COME: True})


@pytest.mark.parametrize(
    ("role", "path", "length", "words"),
    [
        (None, "/accounts/login/", 128 * KB + 1, "at most 128.0\xa0KB"),
        (None, "/no/such/page/", MB, "at most 128.0\xa0KB"),
        (None, IMPORT, MB, "Sign in, then try again"),
        ({}, IMPORT, MB, "Only an instructor or an admin"),
        ({}, "/classes/1/students/", MB, "Only an instructor or an admin"),
        ({"admin": True}, "/train/", MB, "at most 128.0\xa0KB"),
        ({"admin": True}, "/admin/login/", MB, "at most 128.0\xa0KB"),
        ({"instructor": True}, IMPORT, 10 * MB + 1, "at most 10.0\xa0MB"),
    ],
)
def test_a_large_request_is_refused_unread(client, role, path, length, words):
    if role is not None:
        client.force_login(UserFactory(**role))
    response = announce(client, path, length)
    assert (response.status_code, words in response.text) == (413, True)


def test_an_instructor_may_send_much_where_it_is_needed(client):
    classroom = ClassroomFactory()
    client.force_login(classroom.owner)
    for view in LARGE_FORMS:
        path = reverse(view, args=[classroom.pk] if view.startswith("classes:") else [])
        assert announce(client, path, 10 * MB).status_code == 100


@pytest.mark.parametrize(
    "send",
    [
        lambda client, path, count: client.get(path, {"a": [""] * count}),
        lambda client, path, count: client.post(path, {"a": [""] * count}),
        lambda client, path, count: client.post(path, "&".join(["a="] * count), FORM),
    ],
    ids=["query", "multipart", "form"],
)
def test_too_many_fields_are_refused(client, send):
    assert send(client, "/accounts/login/", 1000).status_code == 200
    response = send(client, "/accounts/login/", 1001)
    assert (response.status_code, "more than 1000 fields" in response.text) == (400, True)


def test_an_admin_may_act_on_many_rows_up_to_a_limit(client):
    client.force_login(UserFactory(admin=True))
    assert client.post(USERS, "a=&" * 5000, FORM).status_code == 200
    response = client.post(USERS, "a=&" * 50_001, FORM)
    assert (response.status_code, "more than 50000 fields" in response.text) == (400, True)


@pytest.mark.parametrize(
    "path", ["/", "/progress/", "/progress/history/download/", "/rounds/", "/sets/", "/classes/", "/nowhere/"]
)
def test_no_page_is_kept_by_the_browser(client, path):
    client.force_login(UserFactory())
    assert "no-store" in client.get(path)["Cache-Control"]


@pytest.mark.parametrize("path", ["/static/css/base.css", "/manifest.webmanifest", "/robots.txt"])
def test_what_is_the_same_for_everyone_may_be_kept(client, path):
    response = client.get(path)
    assert (response.status_code, "no-store" in response["Cache-Control"]) == (200, False)


def test_crawlers_are_kept_from_dealing_hands(client):
    response = client.get("/robots.txt")
    assert (response["Content-Type"], "Disallow: /" in response.text.splitlines()) == ("text/plain", True)


@pytest.mark.postgresql
@pytest.mark.parametrize("name", ["sessionid", "visitor", "csrftoken", "messages", "tz"])
def test_a_cookie_with_a_null_character_is_ignored(client, name):
    assert client.get("/train/", headers={"Cookie": f'{name}="abcdefgh\\000ijkl"'}).status_code == 200


@pytest.mark.postgresql
@pytest.mark.parametrize(
    "path",
    [
        "/admin/accounts/user/%00/change/",
        "/admin/accounts/user/?q=%00",
        "/admin/accounts/user/?username=%00",
        "/admin/house/rules/%00/change/",
        "/accounts/reset/%00/%00/",
        "/classes/join/?code=%00",
        "/progress/history/?game=%00",
    ],
)
def test_a_null_character_in_an_address_is_no_fault_of_the_server(client, path):
    client.force_login(UserFactory(admin=True))
    assert client.get(path).status_code < 500


@pytest.mark.postgresql
def test_a_null_character_that_reaches_the_database_is_named(client, monkeypatch, postgresql_url):
    monkeypatch.setattr("trainer.ui.views.render", lambda *_, **__: User.objects.filter(name="\0").exists())
    response = client.get("/settings/")
    assert (response.status_code, "null character" in response.text) == (400, True)
