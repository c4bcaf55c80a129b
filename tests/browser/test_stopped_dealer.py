"""Putting right an all-in that the simulated dealer has pushed."""

from random import Random

from playwright.sync_api import expect

from tests.browser.playing import assert_fits, skip_the_pause, tap_amount
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.pushes import deal_push
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.catching import CatchSource


def test_the_learners_total_takes_the_place_of_the_dealers_chips(phone, monkeypatch):
    push = deal_push(Drill("holdem", "all-in", 3, "short-stack-wins-all", seats=6), Random(0), DEFAULT_HOUSE)
    hand = PendingQuestion(push.question, pushed=push.reply, dealt_for=push.misread)
    monkeypatch.setattr(CatchSource, "deal", lambda *_: hand)
    phone.goto("/rounds/")
    phone.locator("#catch button").tap()
    phone.locator("[name=stop]").tap()
    expect(phone.locator(".unstop")).to_be_visible()
    skip_the_pause(phone)
    seat = phone.locator("[data-pushed]").first
    tap_amount(phone, "25")
    seat.tap()
    expect(seat.locator(".pushed")).to_have_text("25")
    expect(seat.locator(".pushed-chips .chips")).to_be_hidden()
    assert_fits(phone)
    phone.locator("#push-undo").tap()
    expect(seat.locator(".pushed-chips .chips")).to_be_visible()
