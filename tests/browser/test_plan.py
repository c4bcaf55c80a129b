from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import DESKTOP, PHONE
from tests.factories import AnswerFactory, UserFactory


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_standard_is_written_and_then_followed(open_page, live_server, device):
    user, client, page = UserFactory(instructor=True), Client(), open_page(**device)
    for ago, ms in ((3, 9000), (2, 8000), (1, 7000)):
        AnswerFactory.create_batch(20, user=user, ms=ms, at=timezone.now() - timedelta(days=ago))
    client.force_login(user)
    cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": live_server.url}
    page.context.add_cookies([cookie])

    page.goto("/standards/")
    assert_sound(page)
    page.get_by_role("link", name="Write a standard").click()
    page.get_by_label("Name").fill("Night shift")
    page.get_by_label("Skill 1").select_option("holdem/winner")
    page.locator("[name=level_0]").select_option("1")
    page.get_by_label("Skill 2").select_option("omaha-hilo/winner")
    assert_sound(page)
    page.get_by_role("button", name="Save the standard").dblclick()
    page.get_by_role("link", name="Work towards this").click()
    assert user.standards.count() == 1
    page.get_by_label("When must you be ready?").fill(str(timezone.localdate() + timedelta(days=21)))
    assert_sound(page)
    page.get_by_role("button", name="Save the plan").click()
    expect(page.locator("[data-minutes]")).to_contain_text("minutes")
    expect(page.get_by_role("link", name="Train", exact=True)).to_be_in_viewport()
    assert_sound(page)
    page.get_by_role("link", name="of the way").click()
    expect(page.locator("#plan")).to_contain_text("At that pace")
    assert_sound(page)
