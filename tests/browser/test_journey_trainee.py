"""A trainee, three weeks before a mixed-game audition, makes a plan, trains and plays the mock audition."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.playing import assert_fits, assert_verdict, tap_answer, type_answer
from trainer.practice.models import Answer
from trainer.standards.models import Plan

HARDEST = ("russian/bonus/?level=3", "omaha-hilo/pot/?level=3", "holdem/winner/?level=3&seats=6")


def play(page, answer, press, *rights):
    for right in rights:
        assert_fits(page)
        answer(page, right)
        assert_verdict(page, "correct" if right else "wrong")
        press(page.locator("#next"))


def journey(page, answer, press):
    page.goto("/")
    press(page.get_by_role("link", name="Plan for an audition"))
    page.get_by_label("Mixed games").check()
    page.get_by_label("When must you be ready?").fill(str(timezone.localdate() + timedelta(days=21)))
    press(page.get_by_role("button", name="Save the plan"))
    expect(page.locator("[data-minutes]")).to_contain_text("minutes")
    press(page.get_by_role("link", name="Train", exact=True))
    expect(page.locator("#question")).to_be_visible()
    play(page, answer, press, True, False, True)
    wanted = {each[:2] for each in Plan.objects.get().standard.requirements}
    assert set(Answer.objects.values_list("game", "kind")) <= wanted

    for drill in HARDEST:
        page.goto(f"/practice/{drill}")
        play(page, answer, press, True, False)
    assert (Answer.objects.count(), Answer.objects.filter(correct=True).count()) == (9, 5)

    for path in ("/practice/", "/train/games/", "/rounds/", "/"):
        page.goto(path)
        assert_sound(page)
    press(page.get_by_role("link", name="of the way"))
    expect(page.locator("#plan")).to_contain_text("Too early to say")
    press(page.get_by_role("button", name="Mock audition"))
    for number in range(20):
        expect(page.locator("#question .count")).to_have_text(f"{number + 1}/20")
        answer(page, number > 0)
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "19/20")
    expect(page.locator("[data-standard-met] tbody tr")).to_have_count(len(wanted))
    expect(page.locator(".answer-row")).to_have_count(20)
    assert page.locator(".table-scroll").evaluate("table => table.scrollWidth <= table.clientWidth")
    assert_sound(page)


def test_with_one_thumb(phone):
    journey(phone, tap_answer, lambda control: control.tap())


def test_with_the_keyboard_alone(desktop):
    journey(desktop, type_answer, lambda control: control.press("Enter"))
