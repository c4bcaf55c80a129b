"""Fixtures for tests in a real browser: `phone`, `desktop` and `without_script` pages on the live server.

Their addresses may be relative, as in `phone.goto("/learn/")`. A script error, a console error or a breach
of the content security policy fails the test; a test that causes one on purpose clears `console_errors`.
"""

import os
import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from tests.classes.steps import signed_in

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 15_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium_path():
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need Chromium, and there is none on PATH.")
    return path


@pytest.fixture(scope="module")
def browser(chromium_path, django_db_setup, pytestconfig):
    """Playwright runs an event loop in this thread, beside which Django refuses to query unless told to.

    Both end with the module, so that other tests meet neither.
    """
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = playwright.chromium.launch(
            executable_path=chromium_path,
            headless=not pytestconfig.getoption("--headed"),
            slow_mo=pytestconfig.getoption("--slowmo"),
        )
        yield chromium
        chromium.close()


@pytest.fixture
def console_errors():
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(browser, live_server, transactional_db, console_errors):
    """Opens a page with cookies of its own; takes the options of Playwright's `new_context`."""
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(**options):
        context = browser.new_context(base_url=live_server.url, **options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: console_errors.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page_of(open_page, live_server):
    """Opens a page at this path, signed in as this user."""

    def page_of(user, path, **options):
        page, name = open_page(**options), settings.SESSION_COOKIE_NAME
        cookie = {"name": name, "value": signed_in(user).cookies[name].value, "url": live_server.url}
        page.context.add_cookies([cookie])
        page.goto(path)
        return page

    return page_of


@pytest.fixture
def phone(open_page):
    return open_page(**PHONE)


@pytest.fixture
def desktop(open_page):
    return open_page(**DESKTOP)


@pytest.fixture
def without_script(open_page):
    return open_page(**PHONE, java_script_enabled=False)
