from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import DESKTOP
from tests.factories import PASSWORD, UserFactory
from trainer.house.models import NamedHouse


def test_a_learner_makes_a_house_on_a_phone_and_a_visitor_uses_its_link(phone, open_page):
    phone.goto("/accounts/login/?next=/practice/")
    phone.fill("[name=username]", UserFactory().username)
    phone.fill("[name=password]", PASSWORD)
    phone.press("[name=password]", "Enter")
    phone.get_by_role("link", name="Use your casino’s rules").click()
    phone.get_by_role("link", name="Make your own").click()
    phone.get_by_label("Name of the house").fill("Olympic <b>")
    phone.get_by_role("button", name="Make the copy").dblclick()

    phone.get_by_role("link", name="Edit Casino Hold'em AA bonus").click()
    flush = phone.get_by_label("Flush", exact=True)
    flush.fill("5 to 2")
    flush.press("Enter")
    expect(phone.get_by_text("cannot be paid in whole chips")).to_be_visible()
    expect(flush).to_have_value("5 to 2")
    assert_sound(phone)
    phone.get_by_role("link", name="Cancel").click()

    phone.get_by_role("link", name="Edit Russian Poker options").click()
    phone.get_by_label("Pay the bonus before a sixth card is bought").check()
    phone.get_by_role("link", name="Cancel").click()
    phone.go_back()
    expect(phone.get_by_label("Pay the bonus before a sixth card is bought")).to_be_checked()
    phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_text("is saved")).to_be_visible()
    assert_sound(phone)
    phone.get_by_role("button", name="Use these rules").click()
    phone.get_by_role("link", name="House: Olympic <b>").wait_for()
    phone.goto("/check/")
    expect(phone.get_by_role("link", name="Rules: Olympic <b>")).to_be_visible()
    assert phone.get_by_label("Game", exact=True).bounding_box()["width"] > 150

    visitor = open_page(**DESKTOP)
    visitor.goto(NamedHouse.objects.get().get_absolute_url())
    expect(visitor.get_by_role("link", name="Edit")).to_have_count(0)
    visitor.get_by_role("button", name="Use these rules").click()
    visitor.get_by_role("link", name="House: Olympic <b>").click()
    expect(visitor.get_by_role("listitem").filter(has_text="Olympic")).to_contain_text("In use")
    assert_sound(visitor)
