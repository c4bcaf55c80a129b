import pytest
from django.test import Client

from tests.accounts.steps import answer_as_guest
from tests.factories import PASSWORD, UserFactory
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
