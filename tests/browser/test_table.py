"""The table's layout, where it is most crowded."""

from playwright.sync_api import expect

from tests.browser.playing import assert_fits

CROWDED = [
    "big-o/all-in/?seats=6&level=3",
    "double-board-omaha/all-in/?seats=6",
    "stud-hilo/all-in/?seats=6",
    "holdem/side-pots/?seats=6&level=3",
    "omaha-hilo/pot/?seats=5",
    "omaha-hilo/pot/?seats=2&level=3",
    "stud-hilo/pot/?seats=6",
    "badeucy/winner/?seats=6",
    "deuce-to-seven/category/",
]
# The cards and chips that are too small to read, or that stray from their seat or the felt.
MISPLACED = """[...document.querySelectorAll('.deal :is(.card, .chips)')].filter(each => {
  const box = each.getBoundingClientRect(), room = each.closest('.seat, .deal').getBoundingClientRect();
  return box.height < 24 || box.left < room.left - 1 || box.right > room.right + 1;
}).map(each => each.outerHTML)"""


def test_the_fullest_tables_fit_a_phone_and_can_be_read_on_a_small_one_or_on_its_side(phone):
    for drill in CROWDED:
        phone.set_viewport_size({"width": 375, "height": 667})
        phone.goto(f"/practice/{drill}")
        assert_fits(phone)
        for width, height in [(375, 667), (320, 568), (667, 375)]:
            phone.set_viewport_size({"width": width, "height": height})
            assert phone.evaluate("document.documentElement.scrollWidth") == width, drill
            assert phone.evaluate(MISPLACED) == [], (drill, width)


def test_a_seat_is_touched_for_each_half_and_the_pay_table_covers_no_card(phone):
    phone.goto("/practice/omaha-hilo/winner/?seats=6")
    phone.locator("[name=no_low]").tap()
    for seat, card in [(4, 0), (1, 3)]:
        box = phone.locator(f'[data-seat="{seat}"] .card').nth(card).bounding_box()
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    ticked = phone.locator("#question :checked").evaluate_all("all => all.map(one => one.name + one.value)")
    assert ticked == ["low1", "high4"]

    for drill in ("russian/bonus", "ultimate-holdem/settle"):
        phone.goto(f"/practice/{drill}/")
        phone.get_by_role("button", name="Pay table").tap()
        felt, sheet = (phone.locator(each).bounding_box() for each in (".deal", "#pay-tables"))
        assert felt["y"] + felt["height"] <= sheet["y"]
        expect(phone.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
