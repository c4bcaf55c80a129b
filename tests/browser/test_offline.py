"""Practice with the real server really stopped."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.core.signing import Signer
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.checks import assert_sound
from tests.browser.conftest import PHONE
from tests.browser.playing import assert_fits, assert_verdict, skip_the_pause, tap_answer
from tests.ops.server import Server
from trainer.drills.question import Question
from trainer.practice.offline.tickets import SALT

DRILL = "/practice/holdem/category/"
SECRET = "a secret that is long enough for the server to take it gladly"
PASSWORD = "a long test password"
SLOW_MS = 90_000
TICKET = """async (token) => {
  const pack = await Offline.store.pack(location.pathname + location.search);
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

    def open_browser(**more):
        if contexts:
            contexts.pop().close()
        options = {"executable_path": chromium_path, "base_url": site.url, **PHONE, **more}
        contexts.append(browser.browser_type.launch_persistent_context(tmp_path / "profile", **options))
        contexts[0].set_default_timeout(SLOW_MS)
        page = contexts[0].pages[0]
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield open_browser
    contexts.pop().close()
    assert errors == []


@pytest.fixture(autouse=True)
def hands_from_tickets(monkeypatch):
    """A saved hand is in no database."""

    def on_screen(page):
        token = page.locator("#question [name=token]").input_value()
        facts = Signer(key=SECRET, salt=SALT).unsign_object(page.evaluate(TICKET, token))
        return SimpleNamespace(token=token, question=Question.from_json(facts["deal"]))

    monkeypatch.setattr(playing, "on_screen", on_screen)


def save(page, address=DRILL):
    page.goto(address)
    page.locator("[data-save-offline]").tap()
    expect(page.locator("[data-offline-ready]")).to_be_visible(timeout=SLOW_MS)


def answer(page, right):
    tap_answer(page, right)
    assert_verdict(page, "correct" if right else "wrong")


def tap_anything(page):
    """And go on to the next hand."""
    page.locator("#question button[name=category]").first.tap()
    expect(page.locator("#verdict")).to_be_visible()
    skip_the_pause(page)
    page.locator("#next").tap()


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
    expect(page.locator(".messages")).to_be_visible(timeout=SLOW_MS)


def sign_out(page):
    page.locator(".menu-button").tap()
    page.get_by_role("button", name="Sign out").tap()


def test_a_journey_with_no_network(site, open_browser):
    page = open_browser()
    save(page)
    assert_counts(page, 200, 0)
    site.stop()

    # The hand on the screen was the server's.
    tap_anything(page)
    expect(page.locator("[data-sign-in]")).to_be_hidden()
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

    # Another language is another edition, as another release is.
    page.context.add_cookies([{"name": settings.LANGUAGE_COOKIE_NAME, "value": "ru", "url": site.url}])
    site.start()
    assert_counts(page, 200, 0)
    _, wrong, right = recorded(site)
    assert (wrong[1], right[1]) == (False, True)
    assert right[2] >= 1500
    # The old page's scripts are not given the new hands: the next one comes with the server's page.
    tap_anything(page)
    expect(page.locator("html[lang=ru] .options")).to_be_visible(timeout=SLOW_MS)


def test_answers_go_to_their_own_learner_and_signing_out_clears_them(site, open_browser):
    page = open_browser()
    sign_up(page, "ann")
    save(page)
    site.stop()
    page.reload()
    answer(page, right=True)
    sign_out(page)
    expect(page.get_by_text("you are still signed in. Offline answers not yet sent: 1.")).to_be_visible()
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
    sign_out(page)
    page.wait_for_url(f"{site.url}/")
    assert "not yet sent: 1" in warnings[0]
    assert page.evaluate(
        "async () => [localStorage.length, (await (await caches.open('offline')).keys()).length]"
    ) == [0, 0]


def test_a_pit_trainee_practises_their_own_casinos_rules_in_russian(site, open_browser):
    page = open_browser(locale="ru-RU")
    sign_up(page, "olga")
    page.goto("/houses/site/copy/")
    page.fill("#copy [name=name]", "Олимпик")
    page.locator("#copy [type=submit]").tap()
    page.locator('a[href$="/rules/bet-names/"]').tap()
    page.fill('[name="russian/play"]', "Игра")
    page.locator("#rules .primary").tap()
    page.locator('form[action$="/use/"] button').tap()
    page.wait_for_url("**/practice/")
    save(page, "/practice/russian/settle/?seats=3")
    site.stop()

    page.reload()
    expect(page.locator("[data-house]")).to_contain_text("Олимпик")
    left = int(page.locator("#saved [data-left]").inner_text())
    answer(page, right=True)
    page.locator("#next").tap()

    # Every bet is pushed but one, which is paid in a way that no misread foresees.
    expect(page.locator("#question")).to_be_visible()
    page.evaluate("document.querySelectorAll('[value=pushes], [value=yes]').forEach((each) => each.click())")
    for typed, shows in (("12,34,5", ".refusal"), ("1 250,5", "#verdict")):
        skip_the_pause(page)
        page.locator("[data-spot=play_2] .spot-touch").tap()
        page.fill("[name=play_2_amount]", typed)
        page.locator(".send .primary").tap()
        expect(page.locator(shows)).to_contain_text(typed)
    expect(page.locator(".replies").first).to_contain_text("Игра")
    expect(page.locator("[data-spot=play_2]")).to_contain_class("missed")
    assert_counts(page, left - 2, 2)
    assert_sound(page)

    # By the time that the server is back, the drill is one that it refuses.
    refusal = {"status": 404, "json": {"refusal": "Ruled out"}}
    page.goto("/offline/")
    assert_sound(page)
    page.context.route("**/offline/pack/", lambda route: route.fulfill(**refusal))
    site.start()
    expect(page.locator("[data-nothing-saved]")).to_be_visible(timeout=SLOW_MS)
    assert [(name, right) for name, right, _ in recorded(site)] == [("olga", True), ("olga", False)]


def test_plain_http_is_told_why_not(phone):
    # Browsers leave this out of a page that is not secure.
    phone.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.goto(DRILL)
    phone.locator(".options summary").tap()
    expect(phone.locator("[data-offline-unavailable]")).to_contain_text("https")
    expect(phone.locator("[data-offline-unavailable]")).to_be_visible()
    expect(phone.locator("[data-save-offline]")).to_have_count(0)
