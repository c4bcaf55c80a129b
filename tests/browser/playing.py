"""Answering the question on a page, with one thumb or with the keyboard alone."""

from playwright.sync_api import expect

from tests.practice.steps import right_fields, wrong_fields
from trainer.practice.models import OpenQuestion


def on_screen(page):
    return OpenQuestion.objects.get(token=page.locator("#question [name=token]").input_value())


def _steps(page, right):
    """Each control that the answer needs, and what to type if it is an amount."""
    if page.locator("#pushes").count():
        return
    for name, values in (right_fields if right else wrong_fields)(on_screen(page).question).items():
        for value in values if isinstance(values, list) else [values]:
            if page.locator(f'.amount[name="{name}"]').count():
                yield page.locator(f'.amount[name="{name}"]'), value
            elif page.locator(f'#question [name="{name}"]').count():
                yield page.locator(f'#question [name="{name}"][value="{value}"]:not(:checked)').first, None


def skip_the_pause(page):
    """A new screen ignores taps for a moment. Tests that are not about that need not wait for it."""
    if page.locator("#play.settling").count():
        page.evaluate("document.getElementById('play').classList.remove('settling')")


def _pushes(page, right):
    """For an all-in, each amount and a seat that gets it, in a dealer's order. Otherwise there are none."""
    question = on_screen(page).question
    if question.kind != "all-in":
        return []
    award = question.award
    rows = [award.returned, *(push.won for push in reversed(award.pushes))] if right else [[1]]
    return [(str(chips), seat) for row in rows for seat, chips in enumerate(row) if chips]


def _spot_of(control):
    return control.locator("xpath=ancestor::*[@data-spot]")


def tap_amount(page, amount):
    for digit in amount:
        page.locator(f'.keypad [data-type="{digit}"]').tap()


def tap_answer(page, right=True):
    skip_the_pause(page)
    token, sent = on_screen(page).token, False
    for amount, seat in _pushes(page, right):
        tap_amount(page, amount)
        page.locator(f'#question [data-seat="{seat}"]').tap()
    for control, amount in list(_steps(page, right)):
        sent = control.get_attribute("type") == "submit"
        if not control.is_visible():
            _spot_of(control).locator(".spot-touch").tap()
        control.tap()
        tap_amount(page, amount or "")
    if not sent:
        page.locator(".send .primary").tap()
    expect(page.locator(f'#question [value="{token}"]')).to_have_count(0)
    skip_the_pause(page)


def type_answer(page, right=True):
    token, sent = on_screen(page).token, False
    for amount, seat in _pushes(page, right):
        page.keyboard.type(amount + page.locator(f'[data-push-to="{seat}"]').get_attribute("data-key"))
    for control, amount in list(_steps(page, right)):
        if amount is None:
            # Its box does not have the keys yet.
            if control.get_attribute("data-key") == "":
                page.keyboard.press("Enter")
            if sent := control.get_attribute("type") == "submit":
                # The same key twice running would count as a bounce.
                page.keyboard.press("Shift")
            page.keyboard.press(control.get_attribute("data-key"))
            continue
        if not control.evaluate("field => field === document.activeElement"):
            page.keyboard.press("Tab")
        expect(control).to_be_focused()
        page.keyboard.type(amount)
    if not sent:
        page.keyboard.press("Enter")
    expect(page.locator(f'#question [value="{token}"]')).to_have_count(0)


def assert_verdict(page, verdict):
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", verdict)


def assert_fits(page):
    """The cards and every control are on the screen, with no scrolling."""
    size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert size == list(page.viewport_size.values()), f"{page.url} is {size}"
