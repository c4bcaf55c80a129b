import pytest
from django.test import Client
from django.utils import timezone

from tests.accounts.steps import sign_in, sign_up, signed_in_as
from tests.factories import PASSWORD, UserFactory
from trainer.accounts import first_admin, limits
from trainer.accounts.models import Attempt, User
from trainer.accounts.throttle import Throttle

DOORS = ["/accounts/login/", "/admin/login/"]


def test_sign_up_needs_only_a_username_and_a_password(client):
    assert sign_up(client, "Ann").url == "/"
    assert signed_in_as(client) == "Ann"
    assert not User.objects.get().is_staff


def test_sign_out_takes_a_post(client, ann):
    assert client.get("/accounts/logout/").status_code == 405
    client.post("/accounts/logout/")
    assert signed_in_as(client) is None


@pytest.mark.parametrize(("stored", "typed"), [("ann", "Ann"), ("Ann", "aNN "), ("élodie", "Élodie")])
def test_case_does_not_matter_in_a_username(client, stored, typed):
    UserFactory(username=stored)
    assert "That username is taken" in sign_up(client, typed).text
    sign_in(client, typed)
    assert signed_in_as(client) == stored


@pytest.mark.parametrize(
    ("username", "password", "message"),
    [
        ("ann lee", PASSWORD, "not allowed"),
        ("guest:1", PASSWORD, "not allowed"),
        ("a" * 151, PASSWORD, "at most 150 characters"),
        ("an\0n", PASSWORD, "Null characters"),
        ("ann", "short", "at least 8 characters"),
        ("ann", "password123", "too common"),
        ("ann", "x y" * 100, "at most 256 characters"),
    ],
)
def test_a_refused_sign_up_says_why(client, username, password, message):
    assert message in sign_up(client, username, password).text
    assert not User.objects.exists()


@pytest.mark.parametrize("username", ["", "a" * 151, "an\0n", "é(*"])
def test_an_odd_username_does_not_sign_in(client, username):
    assert sign_in(client, username).status_code == 200
    assert signed_in_as(client) is None


@pytest.mark.parametrize(
    ("asked", "reached"),
    [("/progress/", "/progress/"), ("https://example.org/", "/"), ("//example.org/", "/"), ("words", "/")],
)
def test_both_doors_lead_back_only_to_our_own_pages(client, asked, reached):
    assert sign_up(client, "ann", path=f"/accounts/signup/?next={asked}").url == reached
    assert sign_in(client, "ann", path=f"/accounts/login/?next={asked}").url == reached


@pytest.mark.parametrize("door", DOORS)
def test_guessing_is_stopped_until_the_wait_is_over(client, door):
    UserFactory(username="ann", admin=True)
    for username in ["ann", "ANN"] * (limits.WRONG_PASSWORDS.limit // 2):
        assert "Too many" not in sign_in(client, username, "wrong", door).text
    assert "Too many tries. Wait 5 minutes" in sign_in(client, "ann", path=door).text
    assert signed_in_as(client) is None

    Attempt.objects.update(expires=timezone.now())
    sign_in(client, "ann", path=door)
    assert signed_in_as(client) == "ann"


def test_a_wait_holds_only_for_that_address_and_that_password(client):
    ann = UserFactory(username="ann")
    for _ in range(limits.WRONG_PASSWORDS.limit):
        sign_in(client, "ann", "wrong")
    assert sign_in(client, "ann").status_code == 429
    assert sign_in(Client(), "ann", REMOTE_ADDR="10.0.0.9").status_code == 302

    ann.set_password("from the instructor")
    ann.save()
    assert sign_in(client, "ann", "from the instructor").status_code == 302


@pytest.mark.slow
@pytest.mark.postgresql
def test_a_class_behind_one_address_never_locks_itself_out(client):
    students = UserFactory.create_batch(30)
    for student in students[:10]:
        for _ in range(limits.WRONG_PASSWORDS.limit + 1):
            sign_in(client, student.username, "mistyped")
    assert {sign_in(client, student.username).status_code for student in students[10:]} == {302}
    # Even with every student at their own limit, the address is well short of its limit.
    assert 2 * 30 * limits.WRONG_PASSWORDS.limit < limits.WRONG_PASSWORDS_BY_ADDRESS.limit


def test_one_address_cannot_try_names_without_end(client, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PASSWORDS_BY_ADDRESS", Throttle("test", limit=3, minutes=1))
    assert [sign_in(client, name).status_code for name in "abcd"] == [200, 200, 200, 429]


def test_one_address_cannot_sign_up_without_end(client, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_UPS_BY_ADDRESS", Throttle("test", limit=2, minutes=1))
    assert [sign_up(client, name).status_code for name in ("ann", "bob", "cyd")] == [302, 302, 429]
    assert User.objects.count() == 2


def test_the_printed_link_creates_one_admin(client):
    path = first_admin.setup_path()
    assert sign_up(client, "boss", path=path).url == "/admin/"
    assert client.get("/admin/accounts/user/").status_code == 200

    assert sign_up(Client(), "second", path=path).status_code == 404
    assert [user.username for user in User.objects.all()] == ["boss"]
    assert first_admin.setup_path() is None


def test_a_made_up_link_creates_no_admin(client):
    assert sign_up(client, "boss", path="/accounts/setup/admin/").status_code == 404
    assert not User.objects.exists()
