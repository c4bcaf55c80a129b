import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from tests.accounts.steps import answer_as_guest
from tests.factories import PASSWORD, UserFactory
from trainer.accounts.lifecycle import lock_admins
from trainer.accounts.models import User

USERS = "/admin/accounts/user/"


@pytest.fixture(autouse=True)
def boss(client):
    user = UserFactory(username="boss", admin=True)
    client.force_login(user)
    return user


def edit(client, user, **fields):
    response = client.post(
        f"{USERS}{user.pk}/change/", {"username": user.username, "is_active": "on", **fields}
    )
    user.refresh_from_db()
    return response


def test_an_instructor_may_enter_the_admin_but_not_manage_users(client):
    ann, browser = UserFactory(), Client()
    browser.force_login(ann)

    edit(client, ann, is_instructor="on")
    assert browser.get("/admin/").status_code == 200
    assert browser.get(USERS).status_code == 403
    assert browser.get(f"{USERS}{ann.pk}/password/").status_code == 403
    assert ann.get_all_permissions() == set()

    edit(client, ann)
    assert (ann.is_instructor, ann.is_staff) == (False, False)
    assert browser.get("/admin/").status_code == 302


def test_the_role_is_granted_and_revoked_from_the_list(client, boss):
    ann = UserFactory()
    for action, staff in [("make_instructors", {ann, boss}), ("revoke_instructors", {boss})]:
        client.post(USERS, {"action": action, "_selected_action": [ann.pk, boss.pk]})
        assert set(User.objects.filter(is_staff=True)) == staff


def test_an_admin_adds_an_instructor(client):
    fields = {"username": "ann", "password1": PASSWORD, "password2": PASSWORD, "is_instructor": "on"}
    client.post(f"{USERS}add/", fields)
    ann = User.objects.get(username="ann")
    assert (ann.is_staff, ann.is_superuser, ann.check_password(PASSWORD)) == (True, False, True)


def test_a_username_cannot_differ_from_another_by_case_alone(client):
    assert "That username is taken" in edit(client, UserFactory(), username="BOSS").text


def test_guests_are_listed_only_on_request(client, boss):
    guest = answer_as_guest(Client())
    assert list(client.get(USERS).context["cl"].result_list) == [boss]
    assert list(client.get(f"{USERS}?role=guests").context["cl"].result_list) == [guest]
    assert edit(client, guest, is_instructor="on").status_code == 403


def test_admins_cannot_shut_themselves_out(client, boss):
    edit(client, boss, is_active="", name="The boss")
    client.post(f"{USERS}{boss.pk}/delete/", {"post": "yes"})
    client.post(USERS, {"action": "delete_selected", "_selected_action": [boss.pk], "post": "yes"})
    assert User.objects.admins().get(is_staff=True).name == "The boss"


def test_an_admin_sets_a_new_password(client):
    ann = UserFactory()
    assert 'href="../password/">Set a new password' in client.get(f"{USERS}{ann.pk}/change/").text
    client.post(
        f"{USERS}{ann.pk}/password/", {"password1": "a new one for you", "password2": "a new one for you"}
    )
    edit(client, ann, password="not this")
    assert ann.check_password("a new one for you")


def test_an_admin_deletes_a_user(client, boss):
    client.post(f"{USERS}{UserFactory().pk}/delete/", {"post": "yes"})
    assert User.objects.get() == boss


DISABLE = {"usable_password": "false", "unset-password": "1"}


def test_admins_can_disable_any_password_but_their_own(client, boss):
    other = UserFactory(admin=True)
    page = client.post(f"{USERS}{boss.pk}/password/", DISABLE, follow=True)
    assert "You cannot disable your own password" in page.text
    client.post(f"{USERS}{other.pk}/password/", DISABLE)
    assert list(User.objects.admins()) == [boss]
    assert "You are the only admin" in client.post("/accounts/delete/", {"password": PASSWORD}).text


@pytest.mark.parametrize(
    ("view", "fields"),
    [
        ("change", {"username": "other", "is_superuser": "on"}),
        ("change", {"username": "other", "is_active": "on"}),
        ("password", DISABLE),
        ("delete", {"post": "yes"}),
    ],
)
def test_two_admins_cannot_shut_each_other_out(client, boss, monkeypatch, view, fields):
    def barred_meanwhile():
        User.objects.filter(pk=boss.pk).update(is_active=False)
        return lock_admins()

    other = UserFactory(username="other", admin=True)
    monkeypatch.setattr("trainer.accounts.admin.lock_admins", barred_meanwhile)
    assert "would leave no admin" in client.post(f"{USERS}{other.pk}/{view}/", fields).text
    assert other in User.objects.admins()


@pytest.mark.parametrize("by", ["page", "list", "themselves"])
def test_a_deleted_users_name_leaves_the_log(client, by):
    ann, bob = UserFactory(), UserFactory()
    edit(client, ann, name="Ann Lee")
    edit(client, bob, name="Bob Day")
    if by == "page":
        client.post(f"{USERS}{ann.pk}/delete/", {"post": "yes"})
    elif by == "list":
        client.post(USERS, {"action": "delete_selected", "_selected_action": [ann.pk], "post": "yes"})
    else:
        (own := Client()).force_login(ann)
        own.post("/accounts/delete/", {"password": PASSWORD})
    assert set(LogEntry.objects.values_list("object_repr", flat=True)) == {"A deleted user", "Bob Day"}
