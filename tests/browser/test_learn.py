import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from trainer.learn.lessons import LESSONS

QUARTERED = "/check/?game=omaha-hilo&board=3c5d8hKsQd&seat=Ah2dKcKh&seat=As2cJd9s"
FAULTY = "/check/?game=stud&seat=AhAhXx&seat=2c3c4c5c6c7c8c9c"


def tap(page, codes):
    for code in codes.split():
        page.locator(f".deck button[value='{code}']").first.tap()


def test_a_deal_is_tapped_in_changed_and_shared(phone, desktop):
    phone.goto("/check/")
    tap(phone, "Kc Kh 6s 6h 4d Qh 2c 9d 3c")
    expect(phone.locator("#verdict h2")).to_have_text("Seat 1 wins")
    tap(phone, "9d Ad")
    expect(phone.locator("#verdict h2")).to_have_text("Seat 2 wins")
    expect(phone).to_have_url(re.compile("Ad"))
    desktop.goto(phone.url)
    expect(desktop.locator("#verdict")).to_contain_text("the ace kicker beats the queen")
    assert_sound(desktop)


def test_typing_points_out_a_fault_and_keeps_the_focus(desktop):
    desktop.goto("/check/?game=five-card")
    field = desktop.get_by_label("Seat 1")
    field.press_sequentially("10h th")
    expect(desktop.locator("#faults-1")).to_have_text("Th appears twice.")
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_be_focused()
    expect(desktop.locator(".deck [aria-pressed=true]")).to_have_attribute("value", "Th")


def test_the_checker_works_without_script(without_script):
    page = without_script
    page.goto("/check/")
    page.get_by_label("Game").select_option("deuces-wild")
    page.get_by_label("Seat 1").fill("2c 2d 9h 8h 5h")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#verdict h2")).to_have_text("Nine-high straight flush")


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_sound_on_a_phone(phone, scheme):
    phone.emulate_media(color_scheme=scheme)
    for path in ["/learn/", *(f"/learn/{slug}/" for slug in LESSONS), "/check/", QUARTERED, FAULTY]:
        phone.goto(path)
        assert_sound(phone)
