import pytest

from tests.browser.checks import assert_sound
from tests.browser.test_admin import sign_in
from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory
from trainer.accounts.models import User


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_a_long_name_leaves_the_other_columns_in_view(device, request, open_page):
    page = request.getfixturevalue(device)
    sign_in(page)
    classroom = ClassroomFactory(owner=User.objects.get())
    EnrolmentFactory(classroom=classroom, name="W" * 100, student__name="W" * 100)
    page.goto(AssignmentFactory(classroom=classroom).get_absolute_url())
    assert page.locator("#students").evaluate("table => table.scrollWidth <= table.clientWidth")
    assert_sound(page)
    page.goto("/admin/accounts/user/")
    assert page.locator("td.field-name").first.bounding_box()["width"] < 375


def test_a_students_buttons_stand_beside_their_name(desktop):
    sign_in(desktop)
    desktop.goto(EnrolmentFactory(classroom__owner=User.objects.get()).get_absolute_url())
    name, buttons = (desktop.locator(f".page-header {part}").bounding_box() for part in ("h1", ".row"))
    assert buttons["x"] > name["x"] + name["width"]
