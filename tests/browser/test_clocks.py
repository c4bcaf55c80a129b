"""A round's clock and an answer's time. While a phone sleeps, only the time of day moves."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.playing import tap_answer
from trainer.practice.models import Round

CATEGORY = "/practice/russian/category/"


@pytest.fixture
def sprint(phone):
    phone.clock.install(time=0)
    phone.goto(CATEGORY)
    phone.get_by_role("button", name="Options").tap()
    phone.get_by_role("button", name="60-second sprint").tap()
    expect(phone.locator("#clock")).to_be_visible()
    return phone


def sleep(page, seconds):
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + seconds)


def test_both_go_on_while_the_phone_sleeps(sprint):
    sleep(sprint, 30)
    expect(sprint.locator("#clock")).to_have_text(re.compile(r"0:(30|[12]\d)"), timeout=5000)
    with sprint.expect_request(lambda request: request.method == "POST") as sent:
        tap_answer(sprint)
    assert int(sent.value.post_data_json["ms"]) >= 30_000


def test_a_distant_deadline_is_a_date_until_two_hours_are_left(sprint):

    Round.objects.update(deadline=timezone.now() + timedelta(days=8))
    sprint.reload()
    expect(sprint.locator("#clock")).to_have_text(re.compile(r"Due \d+ [A-Z]\w\w$"))
    Round.objects.update(deadline=timezone.now() + timedelta(hours=3))
    sprint.reload()
    expect(sprint.locator("#clock")).to_have_text(re.compile(r"Due \w\w\w \d\d:\d\d"))
    sleep(sprint, 114 * 60)
    expect(sprint.locator("#clock")).to_have_text(re.compile(r"1:0[56]:\d\d"))


def test_enter_at_the_bell_starts_no_other_sprint(sprint):
    Round.objects.update(deadline=timezone.now())
    sleep(sprint, 61)
    expect(sprint.get_by_role("button", name="Go again")).to_be_visible()
    sprint.keyboard.press("Enter")
    assert sprint.evaluate("document.activeElement.tagName") == "BODY"
    assert Round.objects.count() == 1
