from pathlib import Path

import pytest
from django.test import Client
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import DESKTOP, PHONE
from tests.factories import AnswerFactory, UserFactory
from tests.progress.records import SIXTH_CARD, practise


@pytest.fixture
def signed_in(live_server, transactional_db):
    """Opens the progress of a learner with some weeks of practice and a habit."""
    user, client = UserFactory(), Client()
    practise(user, days=35, hands_a_day=5)
    AnswerFactory.create_batch(3, user=user, **SIXTH_CARD)
    client.force_login(user)

    def signed_in(page):
        cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": live_server.url}
        page.context.add_cookies([cookie])
        page.goto("/progress/")
        return page

    return signed_in


def test_a_visitor_is_one_tap_from_a_hand(phone):
    phone.goto("/progress/")
    assert_sound(phone)
    phone.get_by_role("link", name="Train", exact=True).tap()
    expect(phone.locator("#question")).to_be_visible()


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_the_pages_are_sound_with_the_next_step_on_the_first_screen(open_page, signed_in, device, scheme):
    page = signed_in(open_page(**device, color_scheme=scheme))
    expect(page.get_by_role("button", name="Replay my misses")).to_be_in_viewport()
    for summary in page.locator(".numbers summary").all():
        summary.click()
    assert_sound(page)
    page.get_by_role("link", name="History").click()
    assert_sound(page)


def test_the_history_is_filtered_and_downloaded_without_script(without_script, signed_in):
    page = signed_in(without_script)
    page.get_by_role("link", name="History").tap()
    page.get_by_label("Result").select_option("Wrong")
    page.get_by_role("button", name="Filter").tap()
    expect(page.locator(".answer-row .badge.good")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").tap()
    lines = Path(download.value.path()).read_text("utf-8-sig").splitlines()[1:]
    assert lines
    assert all(",Wrong," in line for line in lines)
    page.locator(".answer-row").first.tap()
    expect(page.locator(".explanation")).to_contain_text("sixth card")


def test_on_paper_the_report_has_no_controls(desktop, signed_in):
    signed_in(desktop).emulate_media(media="print")
    expect(desktop.locator(".mastery-map:visible")).to_have_count(2)
    expect(desktop.locator("main :is(.button, .tabs, summary):visible")).to_have_count(0)
