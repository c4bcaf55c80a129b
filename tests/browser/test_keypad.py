import pytest

from tests.browser.conftest import PHONE

SPILLING = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.innerText)"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_buttons_beside_the_keypad_hold_their_words(open_page, language):
    page = open_page(**PHONE | {"viewport": {"width": 320, "height": 640}}, locale=language)
    for drill in ("holdem/all-in", "russian/bonus", "russian/settle"):
        page.goto(f"/practice/{drill}/")
        assert page.locator(".send .button:visible, #push-undo").evaluate_all(SPILLING) == [], drill
        assert page.locator(".keypad button").first.bounding_box()["width"] >= 24, drill
