from playwright.sync_api import expect

from tests.factories import UserFactory
from trainer.accounts.models import User


def test_a_form_that_back_refills_undoes_nothing(desktop, client, live_server):
    client.force_login(UserFactory(admin=True))
    session = client.cookies["sessionid"]
    desktop.context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
    ann = UserFactory()
    desktop.goto(f"/admin/accounts/user/{ann.pk}/change/")
    desktop.goto("/settings/")
    User.objects.filter(pk=ann.pk).update(is_active=False)

    desktop.go_back()
    expect(desktop.locator("[name=is_active]")).to_be_checked()
    desktop.click("[name=_save]")

    expect(desktop.get_by_text("This was changed elsewhere")).to_be_visible()
    assert not User.objects.get(pk=ann.pk).is_active
