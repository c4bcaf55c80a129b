"""A plain form is posted once, however often it is submitted, and can be posted again if the page stays."""

import pytest
from playwright.sync_api import expect

from tests.factories import UserFactory

FORM = '<form method="post" action="/slow/"><button name="then" value="save">Save</button></form>'
# Playwright's own click would wait for the load that the first one began.
SUBMIT = """() => {
    const button = document.querySelector("[value=save]");
    let submit;
    addEventListener("submit", (event) => { submit = event }, { capture: true, once: true });
    button.click();
    return !submit.defaultPrevented;
}"""
TWICE = f"[({SUBMIT})(), ({SUBMIT})()]"


@pytest.fixture
def page(desktop):
    desktop.clock.install(time=0)
    desktop.goto("/settings/")
    desktop.clock.pause_at(3600)
    desktop.locator("main").evaluate("(main, html) => { main.innerHTML = html }", FORM)
    return desktop


def test_a_second_submit_is_ignored_and_the_first_keeps_its_button(page):
    page.route(
        "**/slow/", lambda route: route.fulfill(body=route.request.post_data, content_type="text/plain")
    )
    assert page.evaluate(TWICE) == [True, False]
    expect(page.locator("body")).to_have_text("then=save")


def test_so_it_is_in_the_admin(desktop, client, live_server):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    cookies = [
        {"name": name, "value": each.value, "url": live_server.url} for name, each in client.cookies.items()
    ]
    desktop.context.add_cookies(cookies)
    desktop.goto("/admin/")
    desktop.locator("#content").evaluate("(main, html) => { main.innerHTML = html }", FORM)
    desktop.route("**/slow/", lambda route: route.fulfill(status=204))
    assert desktop.evaluate(TWICE) == [True, False]


@pytest.mark.parametrize(
    "end",
    [
        "dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }))",
        "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
        "dispatchEvent(new Event('offline'))",
    ],
    ids=["Escape", "Back", "a lost network"],
)
def test_it_lets_go(page, end):
    page.route("**/slow/", lambda route: route.fulfill(status=204))
    with page.expect_response("**/slow/"):
        page.evaluate(SUBMIT)
    assert not page.evaluate(SUBMIT)
    page.evaluate(end)
    assert page.evaluate(SUBMIT)


def test_it_lets_go_when_the_load_is_stopped(page):
    page.route("**/slow/", lambda route: route.fulfill(status=204))
    stop_and_submit_again = f"""async () => {{
        const loading = new Promise((go) => navigation.addEventListener("navigate", go));
        const stopped = new Promise((go) => navigation.addEventListener("navigateerror", go));
        ({SUBMIT})();
        await loading;
        stop();
        await stopped;
        return ({SUBMIT})();
    }}"""
    assert page.evaluate(stop_and_submit_again)


def test_it_lets_go_after_a_download(page):
    page.route(
        "**/slow/", lambda route: route.fulfill(body="1", headers={"Content-Disposition": "attachment"})
    )
    with page.expect_download():
        page.evaluate(SUBMIT)
    page.clock.fast_forward(8000)
    with page.expect_download():
        page.evaluate(SUBMIT)


def test_a_refused_confirmation_holds_nothing_up(page):
    page.route("**/slow/", lambda route: route.fulfill(status=204))
    page.evaluate("document.querySelector('main form').dataset.confirm = 'Sure?'")
    page.evaluate("answers = [false, true]; window.confirm = () => answers.shift(); null")
    assert page.evaluate(TWICE) == [False, True]


def test_with_no_network_a_form_stays_as_it_was_typed(desktop, live_server):
    def from_the_live_server(route):
        route.fulfill(
            response=route.fetch(url=route.request.url.replace("https://school.test", live_server.url))
        )

    desktop.route("https://school.test/**", from_the_live_server)
    desktop.goto("https://school.test/accounts/signup/")
    desktop.fill("[name=username]", "ann")
    desktop.context.set_offline(True)
    desktop.locator("main form").evaluate("form => { form.noValidate = true; form.requestSubmit() }")
    expect(desktop.locator("#toast")).to_contain_text("You are offline")
    expect(desktop.locator("[name=username]")).to_have_value("ann")
