"""The fallbacks for old browsers and for no script. `.ci/browsers/run` finds what needs one."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import assert_fits, assert_verdict, on_screen

LACKS = """
    delete HTMLFormElement.prototype.requestSubmit;
    delete SubmitEvent.prototype.submitter;
    CSS.supports = () => false;
"""


@pytest.fixture
def old_phone(phone):
    """Chromium without what iOS 15.0 lacks and we stand in for."""

    def fail_every_test_of_support(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("@supports (", "@supports (no-"))

    phone.add_init_script(LACKS)
    phone.route("**/css/{every-page,table}.css", fail_every_test_of_support)
    return phone


def test_a_crowded_table_fits_an_old_phone(old_phone):
    for drill in ("stud-hilo/winner/?seats=6", "omaha-hilo/pot/?seats=4"):
        old_phone.goto(f"/practice/{drill}")
        assert_fits(old_phone)
        assert old_phone.locator(".deal .card").first.bounding_box()["width"] > 25


def test_an_old_phone_retries_the_same_answer(old_phone, console_errors):
    old_phone.goto("/practice/russian/category/")
    old_phone.route("**/practice/**", lambda route: route.abort(), times=1)
    old_phone.locator(f'[name=category][value="{on_screen(old_phone).question.holdings[0].category}"]').tap()
    old_phone.locator("#retry").tap()
    assert_verdict(old_phone, "correct")
    console_errors.clear()


def test_an_old_phone_submits_a_form_that_has_no_button(old_phone):
    old_phone.goto("/settings/")
    form = '<form><select name="a" data-submit><option>1<option>2</select></form>'
    old_phone.locator("main").evaluate("(main, html) => { main.innerHTML = html }", form)
    old_phone.locator("select").select_option("2")
    expect(old_phone).to_have_url("/settings/?a=2")


@pytest.mark.parametrize(("device", "theme"), [("dark", "system"), ("dark", "light"), ("light", "dark")])
def test_the_chosen_theme_outranks_the_device(open_page, live_server, device, theme):
    page = open_page(color_scheme=device)
    page.context.add_cookies([{"name": "theme", "value": theme, "url": live_server.url}])
    for path in ("/settings/", "/admin/login/"):
        page.goto(path)
        colour = "rgb(26, 36, 32)" if theme == "light" else "rgb(237, 241, 238)"
        expect(page.locator("body")).to_have_css("color", colour)


def test_the_sheets_open_and_close_without_script(without_script):
    page = without_script
    page.goto("/practice/russian/bonus/")
    expect(page.locator(".keypad")).to_be_hidden()
    for name, sheet in [("Pay table", "#pay-tables"), ("Options", "#options"), ("Menu", "#site-menu")]:
        page.get_by_role("button", name=name).tap()
        expect(page.locator(sheet)).to_be_in_viewport(ratio=1)
        page.touchscreen.tap(3, 100)
        expect(page.locator(sheet)).to_be_hidden()
    page.locator(".amount").fill("999999")
    page.locator(".send .primary").tap()
    assert_verdict(page, "wrong")
