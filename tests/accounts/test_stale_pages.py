from django.test import Client

from tests.accounts.steps import fields_on
from tests.factories import PASSWORD, UserFactory
from trainer.accounts.models import User


def test_an_old_page_in_the_admin_does_not_let_a_barred_user_back_in(client):
    client.force_login(UserFactory(admin=True))
    ann = UserFactory()
    path = f"/admin/accounts/user/{ann.pk}/change/"
    opened = fields_on(client.get(path))
    client.post(path, {name: value for name, value in opened.items() if name != "is_active"})

    refusal = client.post(path, opened | {"name": "Ann Lee"})
    assert "May sign in is now not ticked" in refusal.text
    assert not User.objects.get(pk=ann.pk).is_active

    client.post(path, fields_on(refusal))
    ann.refresh_from_db()
    assert (ann.name, ann.is_active) == ("Ann Lee", False)


def test_an_old_account_page_does_not_undo_a_new_email_address(client, ann):
    opened = fields_on(client.get("/accounts/"))
    (phone := Client()).force_login(ann)
    phone.post("/accounts/", {"email": "ann@example.org", "own_password": PASSWORD})

    refusal = client.post("/accounts/", opened | {"name": "Ann Lee"})
    assert "Email address is now “ann@example.org”" in refusal.text
    assert "Type your password" not in refusal.text

    client.post("/accounts/", fields_on(refusal))
    ann.refresh_from_db()
    assert (ann.name, ann.email) == ("Ann Lee", "ann@example.org")
