"""Settling on the felt: one box and four, by thumb, by keys and with no script."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import PHONE
from tests.browser.playing import (
    assert_fits,
    assert_verdict,
    skip_the_pause,
    tap_amount,
    tap_answer,
    type_answer,
)
from tests.practice.pit_deals import BOUGHT, FOUR_BOXES, ONE_BOX
from trainer.practice.models import Answer, OpenQuestion

NARROW = PHONE | {"viewport": {"width": 360, "height": 640}}
PLACES = "all => all.map(each => each.getBoundingClientRect()).map(box => [box.x, box.y + scrollY])"


def show(page, question):
    page.goto(f"/practice/russian/{question.kind}/")
    OpenQuestion.objects.update(deal=question.to_json())
    page.reload()


def current(page):
    return page.locator(".spot.current").get_attribute("data-spot")


@pytest.fixture
def narrow(open_page):
    return open_page(**NARROW)


@pytest.mark.parametrize("question", [ONE_BOX, BOUGHT, FOUR_BOXES], ids=["one", "bought", "four"])
def test_it_fits_a_narrow_phone_and_no_card_or_bet_moves(narrow, question):
    show(narrow, question)
    narrow.set_viewport_size({"width": 320, "height": 568})
    assert_fits(narrow)
    narrow.set_viewport_size(NARROW["viewport"])
    assert_fits(narrow)
    assert_sound(narrow)
    fixed = narrow.locator(".deal .hand, .spot-face")
    places = fixed.evaluate_all(PLACES)
    tap_answer(narrow)
    assert_verdict(narrow, "correct")
    assert fixed.evaluate_all(PLACES) == places
    assert_sound(narrow)


def test_the_keys_settle_four_boxes(desktop):
    show(desktop, FOUR_BOXES)
    # Box 1: push, pay 350, take the insurance, pay the bonus. Enter goes on after an amount.
    desktop.keyboard.type("yw350\nu500\n")
    desktop.keyboard.type("qaj" + "ws" + "w60\nj\n")
    assert_verdict(desktop, "correct")


def test_every_game_can_be_settled_at_a_full_table(desktop):
    for game in ("russian", "three-card", "caribbean-stud", "ultimate-holdem", "casino-holdem"):
        desktop.goto(f"/practice/{game}/settle/?seats=5&level=3")
        assert_fits(desktop)
        type_answer(desktop)
        assert_verdict(desktop, "correct")


def test_a_payment_is_given_from_the_tray(narrow):
    show(narrow, ONE_BOX)
    narrow.get_by_role("button", name="Chips", exact=True).tap()
    narrow.locator("[name=qualifies][value=yes]").tap()
    narrow.locator("[name=ante][value=pushes]").tap()
    for chip in (100, 100, 100, 25, 500):
        narrow.locator(f'[data-tray="{chip}"]').tap()
    narrow.get_by_role("button", name="Last chip back").tap()
    narrow.locator('[data-tray="25"]').tap()
    expect(narrow.locator("[data-spot=play] .done")).to_have_text("350")
    narrow.locator(".send .primary").tap()
    assert_verdict(narrow, "correct")


def test_a_chip_adds_to_an_amount_however_it_was_typed(desktop):
    show(desktop, ONE_BOX)
    amount = desktop.locator("[name=play_amount]")
    for typed, total in {"1,250": "1275", "1 250": "1275", "37,5": "62.5"}.items():
        amount.fill(typed)
        desktop.locator('[data-tray="25"]').click()
        expect(amount).to_have_value(total)


def test_the_turn_passes_in_order_under_buttons_that_stay_put(narrow):
    show(narrow, FOUR_BOXES)
    take, turns = narrow.locator(".current [value=loses]").bounding_box(), []
    for _ in range(5):
        turns.append(current(narrow))
        narrow.touchscreen.tap(take["x"] + 9, take["y"] + 9)
    assert turns == ["ante", "play", "insurance", "bonus", "ante_2"]
    narrow.locator("[data-spot=play] .spot-touch").tap()
    narrow.locator("[name=play][value=wins]").tap()
    tap_amount(narrow, "35")
    narrow.locator(".send .primary").tap()
    expect(narrow.locator(".refusal")).to_be_visible()
    skip_the_pause(narrow)
    expect(narrow.locator("[data-spot=play] .done")).to_have_text("35")
    assert current(narrow) == "play_2"
    assert not Answer.objects.exists()


def test_four_boxes_are_settled_without_script(open_page):
    page = open_page(**NARROW, java_script_enabled=False)
    show(page, FOUR_BOXES)
    page.locator("[name=qualifies][value=yes]").check()
    for name in ("insurance", "ante_2", "play_2", "bonus_2", "bonus_4"):
        page.locator(f"[name={name}][value=loses]").check()
    for name in ("ante", "ante_3", "play_3", "ante_4"):
        page.locator(f"[name={name}][value=pushes]").check()
    for name, win in {"play": "350", "bonus": "500", "play_4": "60"}.items():
        page.locator(f"[name={name}_amount]").fill(win)
    page.locator(".send .primary").click()
    assert_verdict(page, "correct")
