from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.test_admin import sign_in
from tests.quizzes.factories import QuizSetFactory
from trainer.quizzes.models import Item


def test_an_all_in_on_two_boards_is_dealt_into_the_form_and_saved(phone):
    sign_in(phone)
    phone.goto(f"/admin/quizzes/quizset/{QuizSetFactory().pk}/items/add/")
    phone.get_by_label("Game").select_option("double-board-omaha")
    phone.get_by_label("Question").select_option("all-in")
    expect(phone.get_by_label("Seat 1 put in", exact=True)).to_be_visible()
    phone.get_by_label("Misread to test").select_option("folded-chips-left-out")
    phone.get_by_role("button", name="Deal one for me").click()
    expect(phone.locator("#id_board_2")).not_to_be_empty()
    expect(phone.locator("#deal-cells [type=checkbox]:checked")).not_to_have_count(0)
    assert_sound(phone)
    phone.get_by_role("button", name="Save", exact=True).click()
    expect(phone.get_by_text("Item 1 is saved")).to_be_visible()
    item = Item.objects.get()
    assert (len(item.board.split()), bool(item.folded)) == (10, True)


def test_a_table_of_several_boxes_is_dealt_into_the_form_and_saved(phone):
    sign_in(phone)
    phone.goto(f"/admin/quizzes/quizset/{QuizSetFactory().pk}/items/add/")
    phone.get_by_label("Game").select_option("russian")
    phone.get_by_label("Question").select_option("settle")
    expect(phone.get_by_label("Box 1: insurance")).to_be_visible()
    expect(phone.get_by_label("Box 2: ante")).to_be_hidden()
    phone.get_by_label("Level").select_option("3")
    phone.get_by_role("button", name="Deal one for me").click()
    expect(phone.get_by_label("Box 2: ante")).not_to_be_empty()
    assert_sound(phone)
    phone.get_by_role("button", name="Save", exact=True).click()
    expect(phone.get_by_text("Item 1 is saved")).to_be_visible()
    assert Item.objects.get().boxes[1]["ante"]
