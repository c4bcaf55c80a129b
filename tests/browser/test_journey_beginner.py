"""A beginner learns the rankings, practises, signs up and comes back to the review."""

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import PHONE
from tests.browser.playing import assert_verdict, on_screen, tap_answer, type_answer
from tests.factories import PASSWORD


def open_menu(page, link):
    page.get_by_role("button", name="Menu").click()
    page.locator("#site-menu").get_by_role("link", name=link).click()


def test_a_beginner(phone, open_page):
    phone.goto("/")
    assert_sound(phone)
    expect(phone.locator("main .button")).to_have_text(["Train"])
    first_lesson = phone.get_by_role("link", name="New to poker hands?")
    expect(first_lesson).to_be_in_viewport(ratio=1)
    first_lesson.click()
    phone.get_by_role("link", name="The rankings").click()
    assert_sound(phone)
    phone.locator('main a[href^="/practice/"]').first.click()

    for right in (True, False, True, False):
        tap_answer(phone, right)
        assert_verdict(phone, "correct" if right else "wrong")
        phone.locator("#next").click()
    tap_answer(phone, right=False)
    phone.get_by_role("link", name="One card different").click()
    expect(phone.locator("#question .changed")).to_have_count(1)
    assert_sound(phone)
    tap_answer(phone)
    phone.get_by_role("link", name="Carry on").click()
    expect(phone.locator("#question")).to_be_visible()

    open_menu(phone, "Sign up")
    assert_sound(phone)
    phone.locator("[name=username]").fill("ann")
    for field in phone.locator("[type=password]").all():
        field.fill(PASSWORD)
    phone.get_by_role("button", name="Create my account").click()
    expect(phone.get_by_text("3 hands to see again")).to_be_visible()

    later = open_page(**PHONE, color_scheme="dark")
    later.goto("/")
    open_menu(later, "Sign in")
    later.locator("[name=username]").fill("Ann")
    later.locator("[name=password]").fill(PASSWORD)
    later.locator("main [type=submit]").click()
    expect(later.get_by_text("3 hands to see again")).to_be_visible()
    assert_sound(later)
    later.get_by_role("button", name="Replay my misses").click()
    for _ in range(3):
        expect(later.get_by_text("Seen before")).to_be_visible()
        tap_answer(later)
        later.locator("#next").click()
    expect(later.locator("[data-score]")).to_have_attribute("data-score", "3/3")
    assert_sound(later)

    open_menu(later, "Progress")
    expect(later.locator("[data-answered]")).to_have_attribute("data-answered", "9")
    assert_sound(later)
    later.locator(".answer-row").first.click()
    expect(later.locator(".explanation")).to_be_visible()
    assert_sound(later)


def test_train_asks_a_beginner_only_to_name_plain_hands(desktop):
    desktop.goto("/")
    desktop.get_by_role("link", name="Train", exact=True).press("Enter")
    for right in (False, True, False, True):
        question = on_screen(desktop).question
        assert (question.kind, question.level) == ("category", 1)
        type_answer(desktop, right)
        desktop.locator("#next").press("Enter")
