from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.test_admin import sign_in
from tests.quizzes.factories import QuizSetFactory
from tests.quizzes.steps import SETS, contents
from trainer.quizzes.models import Item, QuizSet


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
    expect(phone.locator(".entry .with-bet")).to_contain_text(["Box 1", "Dealer", "Box 2"])
    assert_sound(phone)


TWO_BOARDS = {
    "Top board": "2c 7d 9h Js 3c",
    "Bottom board": "Kc Kd 5s 8h Td",
    "Hand 1": "Ah Ad 4h 6c",
    "Seat 1 put in": "50",
    "Hand 2": "Kh Qd Qh 4c",
    "Seat 2 put in": "200",
    "Hand 3": "6d 5d 4s 2h",
    "Seat 3 put in": "1,250",
}


def tab_to(page, control):
    for _ in range(40):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"The keyboard does not reach {control}")


def type_into(page, label, text):
    control = page.get_by_label(label, exact=True).and_(page.locator("input, select"))
    expect(control).to_be_visible()
    tab_to(page, control)
    page.keyboard.type(text)


def test_an_all_in_is_typed_by_keyboard_survives_mishaps_and_comes_back_from_its_export(
    open_page, console_errors
):
    page, quiz = open_page(viewport={"width": 320, "height": 640}), QuizSetFactory(state="draft")
    sign_in(page)
    page.goto(f"{SETS}{quiz.pk}/items/add/")
    type_into(page, "Game", "Double")
    expect(page.locator("#id_board_2")).to_be_visible()
    type_into(page, "Question", "Settle an all")
    expect(page.locator("#id_put_in_1")).to_be_visible()
    page.context.set_offline(True)
    for label, text in TWO_BOARDS.items():
        type_into(page, label, text)
    with page.expect_event("requestfailed", lambda request: "1,250" in request.post_data):
        page.locator("#id_put_in_3").dispatch_event("input")
    expect(page.locator("#toast")).to_contain_text("preview")
    page.context.set_offline(False)
    # The preview catches up by itself.
    expect(page.locator("#preview .key")).to_contain_text("1,050")
    console_errors.clear()
    assert_sound(page)
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.get_by_text("Item 1 is saved")).to_be_visible()
    assert Item.objects.get().put_in == [50, 200, 1250]
    assert_sound(page)
    # Back gives an empty form, and not one game's name over another's fields.
    page.go_back()
    expect(page.locator("#id_game")).to_have_value("holdem")
    page.go_forward()

    page.get_by_role("link", name="Edit item 1").press("Enter")
    expect(page.locator("#id_put_in_1")).to_have_value("50")
    Item.objects.update(put_in=[60, 200, 1250])
    page.get_by_label("Note").fill("Each board is half of every pot.")
    page.locator("#id_hand_1").press("Enter")
    expect(page.get_by_text("Seat 1 put in is now “60”").first).to_be_visible()
    assert_sound(page)
    page.locator("#id_hand_1").press("Enter")
    expect(page.get_by_text("Seat 1 put in 60")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Export XLSX").press("Enter")
    page.goto(f"{SETS}import/")
    page.set_input_files("[type=file]", download.value.path())
    page.get_by_role("button", name="Read the file").press("Enter")
    expect(page.get_by_text("Each board is half of every pot.")).to_be_visible()
    assert_sound(page)
    page.get_by_role("button", name="Import as a draft").dblclick()
    expect(page.get_by_text("is imported as a draft").first).to_be_visible()
    assert contents(QuizSet.objects.exclude(pk=quiz.pk).get(title=quiz.title)) == contents(quiz)
