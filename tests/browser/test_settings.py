import pytest
from playwright.sync_api import expect

from poker_rules import DECK
from tests.browser.checks import assert_sound
from trainer.ui.cards import card, cards


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_settings_are_sound_in_both_themes(phone, theme):
    phone.goto("/settings/")
    phone.get_by_label(theme).check()
    phone.get_by_role("button", name="Save settings").click()
    expect(phone.get_by_text("Settings saved.")).to_be_visible()
    assert_sound(phone)
    assert phone.locator(".site-header").bounding_box()["height"] <= 44


def test_menu_and_settings_work_without_script(without_script):
    page = without_script
    page.goto("/settings/")
    page.get_by_label("Casino").check()
    page.get_by_role("button", name="Save settings").click()
    link = page.get_by_role("link", name="Settings")
    expect(link).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    link.click()
    expect(page.get_by_label("Casino")).to_be_checked()


def show(page, html):
    """Put markup into a page of the site, with its styles and scripts."""
    page.goto("/settings/")
    page.locator("main").evaluate("(main, html) => { main.innerHTML = html; htmx.process(main) }", html)


def test_four_colours_reach_the_cards(desktop):
    def colours():
        desktop.goto("/learn/")
        shown = desktop.locator(".card:not([data-card=Jk])")
        return len(set(shown.evaluate_all("cards => cards.map(card => getComputedStyle(card).color)")))

    assert colours() == 2
    desktop.goto("/settings/")
    desktop.get_by_role("radio", name="Four colours").check()
    desktop.get_by_role("button", name="Save settings").click()
    expect(desktop.get_by_text("Settings saved.")).to_be_visible()
    assert colours() == 4


def test_seven_cards_shrink_to_a_phone_and_lifting_moves_nothing(phone):
    seven = DECK[:7]
    show(phone, f'<div class="felt cards-lg">{cards(seven)}{cards(seven, plays=seven[:5])}</div>')
    plain, lifted = (hand.bounding_box() for hand in phone.locator(".hand").all())
    assert (plain["width"], plain["height"]) == (lifted["width"], lifted["height"])
    assert_sound(phone)


def test_a_card_is_picked_by_tap_or_key(phone):
    picks = "".join(f'<label class="pick"><input type="checkbox">{card(each)}</label>' for each in DECK[:7])
    show(phone, f'<div class="felt"><span class="hand">{picks}</span></div>')
    box = phone.get_by_role("checkbox", name="Two of hearts")
    box.tap()
    expect(box).to_be_checked()
    box.press("Space")
    expect(box).not_to_be_checked()
    assert_sound(phone)


def test_a_failed_request_is_reported_unless_the_page_does_that_itself(desktop, console_errors):
    show(
        desktop, '<button hx-get="/learn/" data-own-errors>Own</button><button hx-get="/learn/">Any</button>'
    )
    desktop.route("**/learn/", lambda route: route.abort())
    with desktop.expect_console_message(lambda message: message.text.startswith("htmx:sendError")):
        desktop.get_by_role("button", name="Own").click()
    expect(desktop.locator("#toast")).to_be_empty()
    desktop.get_by_role("button", name="Any").click()
    expect(desktop.locator("#toast")).to_contain_text("Could not reach the server")
    console_errors.clear()


def test_a_form_waits_for_its_confirmation(desktop):
    show(desktop, '<form action="/learn/" data-confirm="Sure?"><button>Go</button></form>')
    desktop.once("dialog", lambda dialog: dialog.dismiss())
    desktop.get_by_role("button", name="Go").click()
    expect(desktop).to_have_url("/settings/")
    desktop.once("dialog", lambda dialog: dialog.accept())
    desktop.get_by_role("button", name="Go").click()
    expect(desktop.get_by_role("heading", level=1)).to_have_text("Learn to read a hand")


def test_the_browser_leaves_its_time_zone(open_page):
    page = open_page(timezone_id="Europe/Riga")
    page.goto("/settings/")
    assert {each["name"]: each["value"] for each in page.context.cookies()}["tz"] == "Europe/Riga"
