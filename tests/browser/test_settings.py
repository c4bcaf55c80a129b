import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_settings_are_sound_in_both_themes(phone, theme):
    phone.goto("/settings/")
    phone.get_by_label(theme).check()
    phone.get_by_role("button", name="Save settings").click()
    expect(phone.get_by_text("Settings saved.")).to_be_visible()
    assert_sound(phone)
    assert phone.locator(".site-header").bounding_box()["height"] <= 44


def test_menu_and_settings_work_without_script(without_script):
    page = without_script
    page.goto("/settings/")
    page.get_by_label("Casino").check()
    page.get_by_role("button", name="Save settings").click()
    link = page.get_by_role("link", name="Settings")
    expect(link).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    link.click()
    expect(page.get_by_label("Casino")).to_be_checked()
