"""A trainee, a week before an audition, plays their hardest drills and then the mock audition."""

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.playing import assert_fits, assert_verdict, tap_answer, type_answer
from trainer.practice.models import Answer

DRILLS = ("russian/bonus/?level=3", "omaha-hilo/pot/?level=3", "holdem/winner/?level=3&seats=6")


def journey(page, answer, press):
    for drill in DRILLS:
        page.goto(f"/practice/{drill}")
        for right in (True, False, True):
            assert_fits(page)
            answer(page, right)
            assert_verdict(page, "correct" if right else "wrong")
            press(page.locator("#next"))
    assert (Answer.objects.count(), Answer.objects.filter(correct=True).count()) == (9, 6)

    for path in ("/practice/", "/train/games/", "/rounds/"):
        page.goto(path)
        assert_sound(page)
    press(page.get_by_role("button", name="Start the audition"))
    for number in range(20):
        expect(page.locator("#question .count")).to_have_text(f"{number + 1}/20")
        answer(page, number > 0)
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "19/20")
    expect(page.locator(".page-header .badge")).to_contain_text("Passed")
    expect(page.locator(".answer-row")).to_have_count(20)
    assert_sound(page)


def test_with_one_thumb(phone):
    journey(phone, tap_answer, lambda control: control.tap())


def test_with_the_keyboard_alone(desktop):
    journey(desktop, type_answer, lambda control: control.press("Enter"))
