"""An admin writes a set by hand, imports another, changes the bonus table and sees the questions follow."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.test_admin import sign_in
from tests.quizzes.factories import QuizSetFactory
from trainer.accounts.models import User
from trainer.quizzes.models import Item

SPREADSHEET = """Friday's bonus hands
Game;Question;Hand 1;Stake;Note
Russian Poker;Pay the bonus;10♦ 7♣ 3♥ 9♠ J♥ 8♣;10;Très facile
Russian Poker;Pay the bonus;Qh 8h 2h Qs 5h {last};15;
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def arrive(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()
    page.wait_for_load_state()
    assert_sound(page)


def go_to(page, section):
    page.goto("/admin/")
    page.get_by_role("navigation", name="Admin").get_by_text(section).click()


def write_a_set(page):
    go_to(page, "Quizzes")
    arrive(page, "First steps")
    follow(page, "Write a new quiz")
    arrive(page, "New quiz")
    page.get_by_label("Title").fill("Monday's splits")
    press(page, "Save and add hands")
    arrive(page, "No hands yet")

    follow(page, "Add a deal")
    arrive(page, "The cards appear here")
    preview = page.get_by_role("region", name="Preview")
    page.get_by_label("Board", exact=True).and_(page.locator("input")).fill("as ad 9h 9c ks")
    page.get_by_label("Hand 1").fill("Q♥ J♦")
    page.get_by_label("Hand 2").fill("4c As")
    expect(preview.locator(".notice")).to_contain_text("already on the board")
    press(page, "Save")
    arrive(page, "Nothing was saved")
    expect(page.get_by_label("Hand 2")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_label("Hand 1")).to_have_value("Q♥ J♦")
    page.get_by_label("Hand 2").fill("4c 3d")
    arrive(page, "Counting a sixth card.")
    expect(page.get_by_label("Hand 2")).to_be_focused()
    expect(preview.locator(".card")).not_to_have_count(0)
    assert not Item.objects.filter(quiz_set__title="Monday's splits").exists()
    page.get_by_label("Note").fill("Both play the board.")
    press(page, "Save and add another")

    arrive(page, "Item 1 is saved")
    page.get_by_label("Game").select_option("omaha-hilo")
    page.get_by_label("Question").select_option("pot")
    expect(page.get_by_label("Pot", exact=True)).to_be_visible()
    page.get_by_label("Misread to test").select_option("equal-shares")
    press(page, "Deal one for me")
    arrive(page, "Missing the quartering.")
    expect(page.get_by_label("Hand 2")).not_to_be_empty()
    press(page, "Save")

    arrive(page, "2 items, 2 hands")
    press(page, "Move item 2 up")
    expect(page.get_by_role("button", name="Move item 1 up")).to_be_focused()
    expect(page.locator(".entry").first).to_contain_text("Omaha Hi/Lo")
    follow(page, "Add a recipe")
    arrive(page, "Here is one example")
    press(page, "Save")
    arrive(page, "3 items, 12 hands")
    page.get_by_label("Pass mark").fill("75")
    # Unsaved settings are previewed in a tab of their own.
    with page.expect_popup() as opened:
        press(page, "Preview as a learner")
    arrive(opened.value, "Divide a pot of")
    opened.value.close()
    press(page, "Publish")
    arrive(page, "is published")
    expect(page.get_by_label("Pass mark")).to_have_value("75")


def upload(page, last):
    content = SPREADSHEET.format(last=last).encode("utf-16")
    page.set_input_files("[type=file]", {"name": "Bonuses.csv", "mimeType": "text/csv", "buffer": content})
    press(page, "Read the file")


def import_a_set(page):
    go_to(page, "Quizzes")
    follow(page, "Import a spreadsheet")
    arrive(page, "What the file holds")
    upload(page, "Qh")
    arrive(page, "row 4: hand 1: Qh appears twice.")
    upload(page, "Jh")
    arrive(page, "Très facile")
    press(page, "Import as a draft")
    arrive(page, "is imported as a draft")
    press(page, "Publish")
    arrive(page, "is published")


def pay(page, amount):
    expect(page.locator("[data-verdict]")).to_have_count(0)
    page.locator("input[name=amount]").fill(amount)
    page.locator("input[name=amount]").press("Enter")
    return page.locator("[data-verdict]")


@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"])
def test_the_admins_journey(open_page, device, theme):
    admin, learner = (open_page(**device, color_scheme=theme) for _ in range(2))
    sign_in(admin)
    write_a_set(admin)
    import_a_set(admin)
    the_set = admin.url

    learner.goto("/sets/")
    arrive(learner, "Monday's splits")
    learner.get_by_role("link", name="Bonuses").click()
    arrive(learner, "What it asks")
    library_page = learner.url
    press(learner, "Start")
    arrive(learner, "Bonus bet of 10.")

    go_to(admin, "House rules")
    follow(admin, "Russian Poker six-card bonus")
    admin.get_by_label("Straight", exact=True).fill("7")
    press(admin, "Save")
    arrive(admin, "is in force from now on")

    # The try that was under way keeps its table, and the next one follows the new.
    expect(pay(learner, "80")).to_have_attribute("data-verdict", "correct")
    learner.goto(library_page)
    arrive(learner, "1 of 2 answered")
    learner.once("dialog", lambda dialog: dialog.accept())
    press(learner, "End this try")
    follow(learner, "Back to the quiz")
    arrive(learner, "Your tries")
    press(learner, "Try again")
    arrive(learner, "Bonus bet of 10.")
    expect(pay(learner, "70")).to_have_attribute("data-verdict", "correct")

    admin.goto(the_set)
    arrive(admin, "100% of 1 first try")
    expect(admin.locator(".entry").first).to_contain_text("Answer 70")


def test_an_item_can_be_written_without_javascript(without_script):
    page = without_script
    sign_in(page)
    page.goto(f"/admin/quizzes/quizset/{QuizSetFactory().pk}/items/add/")
    page.get_by_label("Game").select_option("russian")
    page.get_by_label("Question").select_option("settle")
    press(page, "Deal one for me")
    page.get_by_label("Ante", exact=True).fill("35")
    press(page, "Update the preview")
    expect(page.get_by_role("heading", name="Settle the player's bets.")).to_be_visible()
    page.get_by_label("Ante", exact=True).press("Enter")
    expect(page.get_by_text("Item 1 is saved")).to_be_visible()
    assert Item.objects.values_list("game", "kind", "stake").get() == ("russian", "settle", 35)


def test_an_instructor_copies_a_starter_set_and_deletes_the_copy(phone):
    sign_in(phone)
    User.objects.update(is_superuser=False, is_instructor=True)
    go_to(phone, "Quizzes")
    follow(phone, "Reading lows")
    arrive(phone, "It is not yours to change")
    press(phone, "Make my own copy")
    arrive(phone, "is a draft of your own")
    follow(phone, "Edit item 5")
    arrive(phone, "Lows from the bottom up.")
    follow(phone, "Cancel")
    follow(phone, "Delete the quiz")
    arrive(phone, "Learners keep their answers")
    press(phone, "Yes, I’m sure")
    arrive(phone, "was deleted")
    assert not User.objects.get().quiz_sets.exists()
