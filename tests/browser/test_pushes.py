"""Answering an all-in push by push."""

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.playing import assert_fits, assert_verdict, skip_the_pause, tap_amount, type_answer

SIX_SEATS = "/practice/omaha-hilo/all-in/?level=3&seats=6"


def totals(page):
    return page.locator(".takings input").evaluate_all("fields => fields.map((field) => field.value)")


def test_pushes_add_up_in_the_plain_fields_and_can_be_taken_back(phone):
    def push(amount, *seats):
        tap_amount(phone, amount)
        for seat in seats:
            phone.locator(f'[data-seat="{seat}"]').tap()

    phone.goto(SIX_SEATS)
    assert_fits(phone)
    push("", 0)
    expect(phone.locator("#push-hint.complaint")).to_be_visible()
    push("20", 0, 1, 2, 2)
    push("5", 1)
    push("7", 3)
    phone.locator("#push-undo").tap()
    assert totals(phone) == ["20", "25", "", "", "", ""]
    expect(phone.locator("#pushes li")).to_have_text(["20 each to seats 1, 2", "5 to seat 2"])
    expect(phone.locator('[data-seat="1"] .pushed')).to_have_text("25")

    push("9")
    phone.locator(".send .primary").tap()
    expect(phone.locator("#push-hint")).to_contain_text("Touch the seat that gets this amount")
    push("", 5)
    assert_fits(phone)
    phone.locator(".send .primary").tap()
    expect(phone.locator(".replies").first).to_contain_text("Seat 1: 20; seat 2: 25; seat 6: 9")
    skip_the_pause(phone)
    phone.locator("#next").tap()
    expect(phone.locator("#push-hint")).to_be_visible()
    assert totals(phone) == [""] * 6


def test_the_keys_alone_settle_an_all_in(desktop):
    desktop.goto(SIX_SEATS)
    assert_sound(desktop)
    type_answer(desktop)
    assert_verdict(desktop, "correct")
    assert_sound(desktop)
