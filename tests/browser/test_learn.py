import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from trainer.learn.lessons import LESSONS

QUARTERED = "/check/?game=omaha-hilo&board=3c5d8hKsQd&seat=Ah2dKcKh&seat=As2cJd9s"
ALL_IN = "/check/?game=holdem&board=2c7d9hJs3c&seat=AhAd&seat=KcKd&seat=QsQh"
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


def test_an_all_in_is_judged_as_it_is_typed_and_shared(phone, without_script):
    phone.goto(ALL_IN)
    phone.get_by_role("button", name="Add all-ins").tap()
    for seat, chips in enumerate(["100", "250", "400"], 1):
        phone.get_by_label(f"Put in, seat {seat}").fill(chips)
    expect(phone.locator("#verdict h2")).to_have_text("Seat 1 gets 300, seat 2 gets 300 and seat 3 gets 150")
    phone.get_by_label("Folded, seat 1").check()
    phone.locator("#button").select_option("1")
    expect(phone.locator("#verdict h2")).to_have_text("Seat 2 gets 600 and seat 3 gets 150")
    without_script.goto(phone.url)
    without_script.get_by_label("Put in, seat 2").fill("400")
    without_script.get_by_role("button", name="Check").click()
    expect(without_script.locator("#verdict h2")).to_have_text("Seat 2 gets 900")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_sound_on_a_phone(phone, scheme):
    phone.emulate_media(color_scheme=scheme)
    for path in [
        "/learn/",
        *(f"/learn/{slug}/" for slug in LESSONS),
        "/check/",
        f"{QUARTERED}&put_in=5&put_in=9",
        FAULTY,
    ]:
        phone.goto(path)
        assert_sound(phone)


WON_BY_SEAT_1 = "/check/?game=holdem&board=Kc+Kh+6s+6h+4d&seat=Qh+2c&seat=9d+3c"


def seats(page):
    return [field.input_value() for field in page.locator("[name=seat]").all()]


def test_each_hand_is_dealt_five_before_the_player_gets_a_sixth(phone):
    phone.goto("/check/?game=russian")
    tap(phone, "Ad Jd 9d 6d 3d Qc Qh 8s 7c 2h")
    expect(phone.locator("#verdict h2")).to_have_text("The player wins")
    tap(phone, "3c")
    assert seats(phone) == ["Ad Jd 9d 6d 3d 3c", "Qc Qh 8s 7c 2h"]


def test_a_late_reply_gives_no_verdict_and_the_link_does_not_wait(phone):
    phone.goto(WON_BY_SEAT_1)
    held = []
    phone.route("**/check/?*", lambda route: held.append(route))
    for code in ("9d", "Ad", "Ad"):
        with phone.expect_request("**/check/?*"):
            tap(phone, code)
    expect(phone.locator("#verdict")).to_have_text("Checking…")
    expect(phone.locator(".honours")).to_be_hidden()
    assert phone.url.endswith("seat=Qh+2c&seat=3c")
    expect(phone.get_by_text("Copy link")).to_have_attribute("data-copy", phone.url)
    held[1].continue_()
    expect(phone.locator("#shown-3")).to_have_attribute("data-typed", "3c Ad")
    expect(phone.locator("#verdict")).to_have_text("Checking…")
    held[2].continue_()
    expect(phone.locator("#verdict")).to_contain_text("Seat 2 needs 1 more card")
    held[0].continue_()


def test_a_failed_request_gives_no_verdict_until_the_network_is_back(phone, console_errors):
    phone.goto(WON_BY_SEAT_1)
    phone.context.set_offline(True)
    tap(phone, "9d Ad")
    expect(phone.locator("#verdict h2")).to_have_text("This deal is not checked yet")
    phone.context.set_offline(False)
    expect(phone.locator("#verdict h2")).to_have_text("Seat 2 wins")
    console_errors.clear()


def test_back_shows_the_game_and_the_cards_of_its_verdict(phone):
    phone.goto(WON_BY_SEAT_1)
    tap(phone, "9d Ad")
    expect(phone.locator("#verdict h2")).to_have_text("Seat 2 wins")
    phone.get_by_label("Game").select_option("omaha")
    expect(phone.locator("#verdict")).to_contain_text("needs 2 more cards")
    phone.go_back()
    expect(phone.get_by_label("Game")).to_have_value("holdem")
    expect(phone.locator("#verdict h2")).to_have_text("Seat 2 wins")
    assert seats(phone) == ["Qh 2c", "3c Ad"]


def test_a_seat_is_removed_by_its_button_and_never_by_enter(phone):
    phone.goto(f"{WON_BY_SEAT_1}&seat=Ah+Ad")
    assert_sound(phone)
    with phone.expect_navigation():
        phone.get_by_label("Seat 3").press("Enter")
    expect(phone.locator("#verdict h2")).to_have_text("Seat 3 wins")
    phone.get_by_role("button", name="Remove seat 1").tap()
    expect(phone.locator("#verdict h2")).to_have_text("Seat 2 wins")
    assert seats(phone) == ["9d 3c", "Ah Ad"]


# The cards that stick out of their seat, or that lie on the card before them.
ASTRAY = """() => [...document.querySelectorAll(".example .card, .rung .card")].filter((card) => {
  const [own, seat, before] = [card, card.closest(".example-seat, .felt"), card.previousElementSibling]
    .map((each) => each?.getBoundingClientRect());
  const felt = card.closest(".felt").getBoundingClientRect();
  return [seat, felt].some((box) => own.left < box.left - 1 || own.right > box.right + 1)
    || (before && own.left < before.right);
}).map((card) => card.dataset.card)"""


@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (360, "150%")])
def test_every_card_of_a_lesson_is_in_sight_on_a_narrow_phone(phone, width, text):
    phone.set_viewport_size({"width": width, "height": 640})
    for slug in LESSONS:
        phone.goto(f"/learn/{slug}/")
        phone.evaluate("size => document.documentElement.style.fontSize = size", text)
        assert (slug, phone.evaluate(ASTRAY)) == (slug, [])
