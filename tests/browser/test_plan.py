"""The forms of standards, plans and settings at 320 px, with the keyboard alone and after each mishap."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import SMALL_PHONE
from tests.factories import AnswerFactory, UserFactory
from trainer.standards.library import shipped_standard
from trainer.standards.models import Plan, Standard
from trainer.standards.plans import set_plan


@pytest.fixture
def user(transactional_db):
    return UserFactory(instructor=True)


def tab_to(page, control):
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def test_a_standard_is_written_and_followed_with_the_keyboard_alone(page_of, user):
    for ago, ms in ((3, 9000), (2, 8000), (1, 7000)):
        AnswerFactory.create_batch(20, user=user, ms=ms, at=timezone.now() - timedelta(days=ago))
    page = page_of(user, "/standards/new/", **SMALL_PHONE)
    for control, keys in [
        ("[name=name]", "Night shift"),
        ("[name=skill_0]", "Hold'em: pick"),
        ("[name=level_0]", "1"),
        ("[name=seconds_0]", "4\n"),
    ]:
        tab_to(page, page.locator(control))
        page.keyboard.type(keys)
    page.get_by_role("link", name="Work towards this").press("Enter")
    assert user.standards.get().skills == [["holdem", "winner", 1, 90, 4]]
    expect(page.get_by_label("Night shift")).to_be_checked()
    tab_to(page, page.get_by_role("button", name="Save the plan"))
    page.keyboard.press("Enter")
    page.get_by_role("link", name="of the way").press("Enter")
    expect(page.locator("#plan")).to_contain_text("At that pace")
    assert_sound(page)


def test_a_double_tap_writes_one_standard_and_a_stale_page_undoes_nothing(page_of, user):
    page = page_of(user, "/standards/new/", **SMALL_PHONE)
    page.get_by_label("Name").fill("Night shift")
    page.get_by_label("Skill 1").select_option("holdem/winner")
    page.get_by_role("button", name="More rows").tap()
    expect(page.get_by_label("Skill 4")).to_be_visible()
    page.get_by_role("button", name="Save the standard").dblclick()
    page.get_by_role("link", name="Edit").tap()
    page.get_by_label("Description").fill("Until six")
    assert user.standards.update(name="Late shift") == 1
    page.get_by_role("button", name="Save the standard").tap()
    expect(page.get_by_role("alert").first).to_contain_text("changed elsewhere")
    assert_sound(page)
    page.get_by_role("button", name="Save the standard").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Late shift")
    assert Standard.objects.get(author=user).description == "Until six"


def test_a_plan_survives_a_lost_network_and_back(page_of, user, console_errors):
    set_plan(user, shipped_standard("pit"))
    page = page_of(user, "/plan/", **SMALL_PHONE)
    day, save = page.get_by_label("When must you be ready?"), page.get_by_role("button", name="Save the plan")
    soon = timezone.localdate() + timedelta(days=21)
    page.get_by_label("Mixed games").check()
    day.fill(str(soon))
    page.route("**/plan/", lambda route: route.abort(), times=1)
    with page.expect_event("load"):
        save.tap()
    console_errors.clear()
    page.reload()
    expect(page.locator(".hero")).to_contain_text("21 days to go")

    page.get_by_role("link", name="Change the plan").tap()
    save.dblclick()
    expect(page.locator(".hero")).to_be_visible()
    page.go_back()
    day.fill(str(soon + timedelta(days=1)))
    save.tap()
    expect(page.locator(".hero")).to_contain_text("22 days to go")
    assert Plan.objects.get().standard == shipped_standard("mixed-games")


def test_settings_are_saved_with_the_keyboard_alone_and_again_after_back(open_page):
    page = open_page(**SMALL_PHONE)
    page.goto("/settings/")
    tab_to(page, page.locator("[name=suits]:checked"))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Settings saved.")).to_be_visible()
    page.go_back()
    page.get_by_label("Dark").check()
    page.get_by_role("button", name="Save settings").dblclick()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("radio", name="Four colours")).to_be_checked()
