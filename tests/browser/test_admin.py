import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import DESKTOP, PHONE
from tests.factories import PASSWORD, UserFactory
from tests.quizzes.factories import ItemFactory
from tests.quizzes.steps import SETS
from trainer.drills.house import House
from trainer.house.rules import in_force, set_values
from trainer.quizzes.models import QuizSet

RULES = "/admin/house/houserule/"


def sign_in(page):
    page.goto("/admin/")
    page.fill("[name=username]", UserFactory(admin=True).username)
    page.fill("[name=password]", PASSWORD)
    page.click("[type=submit]")
    page.wait_for_url("**/admin/")


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_page_is_sound(open_page, device, theme):
    page = open_page(**device, color_scheme=theme)
    page.goto("/admin/login/")
    assert_sound(page)
    sign_in(page)
    set_values("stakes", {"most": 500})
    learner = UserFactory(name="Ann Lee").pk
    users = [
        "",
        "?o=2.1&q=a",
        "add/",
        *(f"{learner}/{to}/" for to in ("change", "password", "delete", "history")),
    ]
    rules = ["", "casino-aa/change/", "stakes/change/", "wilds/change/", "standards/change/"]
    for path in [
        "/admin/",
        "/admin/practice/answer/",
        *(f"/admin/accounts/user/{to}" for to in users),
        *(RULES + to for to in rules),
    ]:
        assert page.goto(path).ok
        assert_sound(page)


def test_an_admin_mends_a_pay_table_and_restores_it(phone):
    sign_in(phone)
    phone.get_by_role("navigation", name="Admin").get_by_text("House rules").click()
    phone.get_by_role("link", name="Ultimate Hold'em Blind").click()
    flush = phone.get_by_label("Flush", exact=True)
    flush.fill("lots")
    flush.press("Enter")
    expect(flush).to_have_attribute("aria-invalid", "true")
    expect(flush).to_have_value("lots")
    assert_sound(phone)
    flush.fill("5:2")
    flush.press("Enter")
    expect(phone.get_by_text("5 to 2 (default 3 to 2)")).to_be_visible()

    phone.get_by_role("link", name="Ultimate Hold'em Blind").click()
    phone.once("dialog", lambda dialog: dialog.accept())
    phone.get_by_role("button", name="Restore the defaults").click()
    expect(phone.get_by_text("is back at its defaults")).to_be_visible()
    assert in_force() == House()


def test_the_admin_takes_the_theme_chosen_on_the_site(desktop, live_server):
    desktop.context.add_cookies([{"name": "theme", "value": "dark", "url": live_server.url}])
    desktop.goto("/admin/login/")
    expect(desktop.locator("html")).to_have_css("color-scheme", "dark")


def test_a_preview_of_unsaved_settings_leaves_them_on_their_page(desktop):
    sign_in(desktop)
    quiz_set = ItemFactory(quiz_set__title="Live").quiz_set
    desktop.goto(f"{SETS}{quiz_set.pk}/change/")
    desktop.get_by_label("Title").fill("Only an idea")
    with desktop.expect_popup() as opened:
        desktop.get_by_role("button", name="Preview as a learner").click()
    expect(opened.value.locator("body")).to_contain_text("Preview: Only an idea")
    expect(desktop.get_by_label("Title")).to_have_value("Only an idea")
    assert QuizSet.objects.get().title == "Live"
