"""Rotation and Catch the dealer, on a phone and by keys."""

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.playing import assert_fits, on_screen, tap_answer
from trainer.practice.models import Answer


def begin(page, form):
    page.goto("/rounds/")
    page.locator(f"{form} [name=level]").select_option("1")
    page.locator(f"{form} button").click()


def test_the_plaque_shows_a_new_game_and_stays_where_it_is(phone):
    begin(phone, "#rotation")
    plaque = phone.locator("#plaque")
    place, colour = (
        plaque.bounding_box(),
        plaque.evaluate("plaque => getComputedStyle(plaque).backgroundColor"),
    )
    for _ in range(3):
        tap_answer(phone, right=False)
        phone.locator("#next").tap()
    expect(plaque).to_have_text("New game Omaha Hi/Lo")
    expect(plaque).not_to_have_css("background-color", colour)
    assert plaque.bounding_box() == place
    assert_fits(phone)
    assert_sound(phone)


def test_the_dealer_is_checked_by_keys_through_a_lost_network(desktop, console_errors):
    begin(desktop, "#catch")
    asked, felt = on_screen(desktop), desktop.locator(".deal").bounding_box()
    assert_sound(desktop)
    desktop.keyboard.press("s")
    expect(desktop.locator(".unstop")).to_be_visible()
    assert desktop.locator(".deal").bounding_box() == felt
    desktop.reload()
    assert on_screen(desktop).pushed == asked.pushed
    desktop.context.set_offline(True)
    desktop.keyboard.press("l")
    expect(desktop.locator("#failure")).to_be_visible()
    desktop.context.set_offline(False)
    desktop.keyboard.press("Enter")
    expect(desktop.locator("#verdict")).to_be_visible()
    assert Answer.objects.get().given == asked.pushed
    console_errors.clear()
    desktop.goto("/rounds/")
    desktop.go_back()
    expect(desktop.locator(".count")).to_have_text("2/10")
