"""Practice with the real server really stopped."""

import sqlite3
from contextlib import closing

import pytest
from django.core.signing import Signer
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import assert_fits, assert_verdict, skip_the_pause
from tests.ops.server import Server
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.practice.offline.tickets import SALT

DRILL = "/practice/holdem/category/"
SECRET = "a secret that is long enough for the server to take it gladly"
PASSWORD = "a long test password"
SLOW_MS = 90_000
TICKET = """async (token) => {
  const pack = await Offline.store.pack(location.pathname);
  return pack.hands.find((hand) => hand.token === token)?.ticket;
}"""


@pytest.fixture
def site(tmp_path):
    with Server(tmp_path / "data", POKER_TRAINER_SECRET_KEY=SECRET, POKER_TRAINER_WORKERS="1") as running:
        yield running


@pytest.fixture
def open_browser(browser, chromium_path, site, tmp_path):
    """Closes the browser if it is open, and opens it again with what it has kept."""
    contexts, errors = [], []

    def open_browser():
        if contexts:
            contexts.pop().close()
        options = {"executable_path": chromium_path, "base_url": site.url, **PHONE}
        contexts.append(browser.browser_type.launch_persistent_context(tmp_path / "profile", **options))
        contexts[0].set_default_timeout(SLOW_MS)
        page = contexts[0].pages[0]
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield open_browser
    contexts.pop().close()
    assert errors == []


def save(page):
    page.goto(DRILL)
    page.locator("[data-save-offline]").tap()
    expect(page.locator("[data-offline-ready]")).to_be_visible(timeout=SLOW_MS)


def answer(page, right):
    token = page.locator("#question [name=token]").input_value()
    facts = Signer(key=SECRET, salt=SALT).unsign_object(page.evaluate(TICKET, token))
    question = Question.from_json(facts["deal"])
    chosen = f'[value="{KINDS["category"].answer(question)}"]'
    skip_the_pause(page)
    page.locator(f"#question button[name=category]{chosen if right else f':not({chosen})'}").first.tap()
    assert_verdict(page, "correct" if right else "wrong")


def assert_counts(page, left, waiting):
    expect(page.locator("#saved b")).to_have_text([str(left), str(waiting)], timeout=SLOW_MS)


def recorded(site):
    with closing(sqlite3.connect(next(site.data_dir.glob("*.sqlite3")))) as database:
        return database.execute(
            "SELECT username, correct, ms FROM practice_answer"
            " JOIN accounts_user ON accounts_user.id = user_id ORDER BY created"
        ).fetchall()


def sign_up(page, name):
    page.goto("/accounts/signup/")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        if page.locator(f"[name={field}]").count():
            page.locator(f"[name={field}]").fill(value)
    page.locator("main button[type=submit]").click()
    expect(page.locator(".messages")).to_contain_text("Welcome", timeout=SLOW_MS)


def test_a_journey_with_no_network(site, open_browser):
    page = open_browser()
    save(page)
    assert_counts(page, 200, 0)
    site.stop()

    # The hand on the screen was the server's.
    page.locator("#question button[name=category]").first.tap()
    expect(page.locator("#verdict")).to_be_visible()
    skip_the_pause(page)
    page.locator("#next").tap()
    answer(page, right=False)
    expect(page.locator(".replies").first).to_contain_text("You said")
    page.reload()
    assert_counts(page, 199, 2)
    assert_fits(page)

    page = open_browser()
    page.goto("/")
    expect(page.locator("#question")).to_be_visible()
    page.wait_for_timeout(1500)
    answer(page, right=True)
    assert_counts(page, 198, 3)
    page.goto("/progress/")
    page.locator("#shelf li a").tap()
    assert_counts(page, 198, 3)

    site.start()
    assert_counts(page, 200, 0)
    _, wrong, right = recorded(site)
    assert (wrong[1], right[1]) == (False, True)
    assert right[2] >= 1500
    page.reload()
    expect(page.locator(".options")).to_be_visible()


def test_answers_go_to_their_own_learner_and_signing_out_clears_them(site, open_browser):
    page = open_browser()
    sign_up(page, "ann")
    save(page)
    site.stop()
    page.reload()
    answer(page, right=True)
    page.goto("about:blank")
    site.start()

    anns = page.context.cookies()
    page.context.clear_cookies()
    sign_up(page, "bo")
    page.goto("/offline/")
    expect(page.locator("[data-nothing-saved]")).to_be_visible()
    expect(page.locator("[data-others]")).to_be_visible()
    assert recorded(site) == []

    page.goto("about:blank")
    page.context.add_cookies(anns)
    save(page)
    assert [name for name, *_ in recorded(site)] == ["ann"]

    page.context.route("**/offline/answers/", lambda route: route.abort())
    page.route(f"**{DRILL}", lambda route: route.abort())
    page.locator("#question button[name=category]").first.tap()
    assert_counts(page, 200, 1)
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.accept()))
    page.locator(".menu-button").tap()
    page.get_by_role("button", name="Sign out").tap()
    page.wait_for_url(f"{site.url}/")
    assert "not yet sent: 1" in warnings[0]
    assert page.evaluate(
        "async () => [localStorage.length, (await (await caches.open('offline')).keys()).length]"
    ) == [0, 0]


def test_plain_http_is_told_why_not(phone):
    # Browsers leave this out of a page that is not secure.
    phone.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.goto(DRILL)
    phone.locator(".options summary").tap()
    expect(phone.locator("[data-offline-unavailable]")).to_contain_text("https")
    expect(phone.locator("[data-offline-unavailable]")).to_be_visible()
    expect(phone.locator("[data-save-offline]")).to_have_count(0)
