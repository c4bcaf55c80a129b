"""Taps and digits land where they were meant to."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.playing import assert_fits, on_screen, skip_the_pause, tap_answer
from trainer.drills.coach.choosing import focused_drill
from trainer.drills.dealing.dealer import deal
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.practice.addresses import drill_path
from trainer.practice.models import Answer, Mode, OpenQuestion, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.lifecycle import start

CATEGORY, BONUS, SETTLE = (f"/practice/russian/{kind}/" for kind in ("category", "bonus", "settle"))
CONTROLS = ":is(.dock, .deal) :is(button:not(#retry), input:not([type=hidden]))"


def places(page):
    return page.locator(CONTROLS).evaluate_all("all => all.map(each => each.getBoundingClientRect().y)")


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def send_and_be_refused(page):
    page.locator(".send .primary").click()
    expect(page.locator(".refusal")).to_be_visible()
    skip_the_pause(page)


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def page(request, open_page):
    return open_page(**request.param)


def test_the_offline_notice_moves_and_covers_no_control(page, console_errors):
    page.route("**/practice/**", lambda route: route.abort() if route.request.post_data else route.fallback())
    for path, button in [(CATEGORY, "[name=category]"), (BONUS, ".send .primary")]:
        page.goto(path)
        before = places(page)
        page.locator(button).first.click()
        expect(page.locator("#failure")).to_be_in_viewport(ratio=1)
        assert places(page) == before
        notice, first = page.locator("#failure").bounding_box(), page.locator(".ask + *").bounding_box()
        assert notice["y"] + notice["height"] <= first["y"]
    console_errors.clear()


def test_a_refusal_moves_no_control(page):
    for path in (BONUS, SETTLE, "/practice/omaha-hilo/winner/?seats=6", "/practice/omaha/best-five/"):
        page.goto(path)
        before = places(page)
        send_and_be_refused(page)
        assert places(page) == before, path


def test_a_slow_double_tap_does_not_answer_the_next_hand_of_an_audition(phone):
    phone.clock.install(time=0)
    phone.goto(CATEGORY)
    hand = PendingQuestion(on_screen(phone).question)
    tap_answer(phone)
    exam = start(Round(user=Answer.objects.get().user, mode=Mode.AUDITION, withheld=True), [hand] * 3)
    phone.goto(exam.get_absolute_url())
    phone.clock.pause_at(3600)
    spot = middle(phone.locator("[name=category]").first)
    phone.touchscreen.tap(*spot)
    expect(phone.locator(".count")).to_have_text("2/3")
    phone.clock.run_for(450)
    phone.touchscreen.tap(*spot)
    assert phone.locator(".sent, .htmx-request").count() == 0
    assert Answer.objects.filter(round=exam).count() == 1
    phone.clock.run_for(100)
    phone.touchscreen.tap(*spot)
    expect(phone.locator(".count")).to_have_text("3/3")


def test_a_double_tap_outside_a_sheet_only_closes_it(phone):
    phone.clock.install(time=0)
    phone.goto(CATEGORY)
    phone.clock.pause_at(3600)
    spot = middle(phone.locator("[name=category]").last)
    phone.get_by_role("button", name="Menu").tap()
    for _ in range(2):
        phone.touchscreen.tap(*spot)
    expect(phone.locator("#site-menu")).to_be_hidden()
    assert phone.locator(".sent, #verdict").count() == 0


def test_after_a_refusal_the_keypad_types_into_the_bet_that_needs_it(phone):
    phone.goto(SETTLE)
    for choice in ("[name=qualifies][value=yes]", "[name=ante][value=pushes]", "[name=play][value=wins]"):
        phone.locator(choice).tap()
    send_and_be_refused(phone)
    phone.locator('[data-type="5"]').tap()
    expect(phone.locator("[name=play_amount]")).to_have_value("5")
    expect(phone.locator("[name=ante][value=pushes]")).to_be_checked()


def test_digits_pass_over_a_bet_that_pushes(desktop):
    desktop.goto(SETTLE)
    desktop.keyboard.type("yw40")
    expect(desktop.locator("[name=play_amount]")).to_have_value("40")
    expect(desktop.locator("[name=ante][value=pushes]")).to_be_checked()


def test_typing_replaces_a_refused_amount_in_the_field_last_used(desktop):
    desktop.goto("/practice/omaha-hilo/pot/?seats=3")
    desktop.locator("[name=chips_1]").fill("99999")
    send_and_be_refused(desktop)
    desktop.keyboard.type("25")
    expect(desktop.locator("[name=chips_1]")).to_have_value("25")


def test_looking_at_the_pay_table_keeps_the_field(desktop):
    desktop.goto(SETTLE)
    desktop.keyboard.type("d1p")
    expect(desktop.locator("#pay-tables")).to_be_visible()
    desktop.keyboard.press("Escape")
    expect(desktop.locator("[name=play_amount]")).to_be_focused()
    desktop.get_by_role("button", name="Pay table").click()
    desktop.keyboard.type("2")
    desktop.get_by_role("button", name="Close").click()
    expect(desktop.locator("[name=play_amount]")).to_be_focused()
    desktop.keyboard.type("5")
    expect(desktop.locator("[name=play_amount]")).to_have_value("125")


def test_a_misread_can_be_drilled_without_scrolling_and_leads_back(phone):
    drill = focused_drill("sixth-card", ["holdem"])
    question = deal(drill._replace(focused=False), Random(1), House())
    phone.goto("/train/")
    OpenQuestion.objects.update(deal=question.to_json())
    phone.reload()
    for seat in KINDS["winner"].answer(question, MISREADS["sixth-card"]).split()[1:]:
        phone.locator(f'[name=high][value="{seat}"]').tap()
    phone.locator(".send .primary").tap()
    link = phone.get_by_role("link", name="Drill this misread")
    expect(link).to_be_in_viewport(ratio=1)
    skip_the_pause(phone)
    phone.touchscreen.tap(*middle(link))
    expect(phone).to_have_url(drill_path(drill))
    expect(phone.locator(".banner")).to_contain_text(MISREADS["sixth-card"].name)
    assert_fits(phone)
    assert_sound(phone)
    phone.get_by_role("link", name="Back to Train").tap()
    expect(phone).to_have_url("/train/")
