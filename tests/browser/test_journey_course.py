"""An instructor starts a course, teaches a live round, holds the final and issues a certificate."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.playing import tap_answer
from tests.classes.factories import EnrolmentFactory, from_now
from tests.classes.steps import signed_in, typed_time
from tests.courses.steps import in_days
from tests.factories import UserFactory
from tests.practice.steps import answer
from trainer.classes.certificates.models import Certificate
from trainer.classes.models import Classroom

NARROWEST = PHONE | {"viewport": {"width": 320, "height": 568}}
SCREENS = {"phone": NARROWEST, "desktop": DESKTOP}


class Instructor:
    """Has only the keyboard at a desk, and taps on a phone, where each new page is checked once."""

    def __init__(self, page):
        self.page, self.checked = page, set()
        self.at_a_desk = page.viewport_size == DESKTOP["viewport"]
        page.on("dialog", lambda dialog: dialog.accept())

    def control(self, name):
        main = self.page.locator("main")
        return main.get_by_role("link", name=name).or_(main.get_by_role("button", name=name)).first

    def use(self, control):
        if self.at_a_desk:
            control.press("Space" if control.get_attribute("type") == "radio" else "Enter")
        else:
            control.tap()

    def press(self, *names):
        for name in names:
            with self.page.expect_navigation():
                self.use(self.control(name))
            self.look()

    def press_twice(self, name):
        with self.page.expect_navigation():
            self.control(name).evaluate("button => { button.click(); button.click() }")
        self.look()

    def look(self):
        if not self.at_a_desk and self.page.url not in self.checked:
            self.checked.add(self.page.url)
            assert_sound(self.page)


def start_the_class(dana):
    dana.press("Courses", "Poker room dealer in six weeks", "Start a class")
    dana.page.get_by_label("First day", exact=True).fill(str(in_days(1)))
    dana.press_twice("Start the class")
    classroom = Classroom.objects.get()
    due = classroom.assignments.latest("due").due
    dana.press("Assignments", "Days off and lessons")
    dana.page.get_by_label("First day off").fill(str(in_days(3)))
    dana.press_twice("Add the days off")
    assert (classroom.assignments.latest("due").due - due).total_seconds() // 3600 in (23, 24, 25)
    return classroom


def teach_a_live_round(dana, phone):
    dana.press("Live round", "Start the drill")
    phone.goto("/")
    phone.get_by_role("link", name="Join the round").tap()
    expect(phone.locator("#question")).to_be_visible()
    dana.use(dana.page.locator("#reveal button"))
    expect(dana.page.locator("#next")).to_be_visible()
    dana.use(dana.control("End"))
    expect(dana.page.locator(".stats").first).to_be_visible()
    dana.look()


def mark_at_the_table(dana, student):
    page = dana.page
    dana.press("Assignments", "Scorecards", "New scorecard")
    page.get_by_label("Title").fill("At the table")
    page.get_by_label("Criteria").fill("Pitches cleanly\nCuts chips")
    dana.press_twice("Save")
    dana.press(student.name)
    for place in (0, 1):
        dana.use(page.get_by_role("radio", name="Ready").nth(place))
    page.context.set_offline(True)
    with page.expect_event("framenavigated"):
        dana.use(dana.control("Save"))
    page.context.set_offline(False)
    # From the browser's own error page.
    page.reload()
    expect(page.locator(".entry")).to_contain_text("100%")


def hold_the_final(dana, student, phone, console_errors):
    exam = student.classroom.assignments.get(standard__isnull=False)
    dana.press("Assignments", str(exam), "Edit")
    dana.page.get_by_label("Opens").fill(typed_time(from_now(minutes=-5), student.classroom))
    dana.press("Save the changes")
    phone.goto(exam.student_url)
    assert_sound(phone)
    phone.get_by_role("button", name="Start").tap()
    expect(phone.locator("#question")).to_be_visible()
    phone.goto("/learn/")
    console_errors[:] = [each for each in console_errors if "403" not in each]
    assert_sound(phone)
    phone.get_by_role("link", name="Back to the exam").tap()
    tap_answer(phone)
    client, round = signed_in(student.student), exam.rounds.get()
    for _ in range(exam.size - 1):
        answer(client, round.get_absolute_url(), True)
    dana.press("Close it now")
    return exam


def issue_a_certificate(dana, exam):
    page = dana.page
    dana.use(page.get_by_text("Certificates: 0 of 1 issued"))
    dana.press("Issue a certificate")
    page.get_by_label("School").fill("Harbour dealer school")
    dana.press_twice("Issue it")
    page.go_back()
    expect(page.locator(".certificate")).to_contain_text("Harbour dealer school")
    dana.press(str(exam))
    expect(page.locator("#earned")).to_be_visible()
    return Certificate.objects.get()


@pytest.mark.parametrize("screen", SCREENS)
def test_a_course_from_its_first_day_to_a_certificate(screen, open_page, live_server, console_errors):
    def page_of(user, **options):
        page, session = open_page(**options), signed_in(user).cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        return page

    dana = Instructor(page_of(UserFactory(instructor=True, name="Dana Reyes"), **SCREENS[screen]))
    dana.page.goto("/classes/")
    classroom = start_the_class(dana)
    ann = EnrolmentFactory(classroom=classroom, name="Ann Lee")
    phone = page_of(ann.student, **PHONE)
    teach_a_live_round(dana, phone)
    dana.press(str(classroom))
    mark_at_the_table(dana, ann)
    dana.press(str(classroom))
    certificate = issue_a_certificate(dana, hold_the_final(dana, ann, phone, console_errors))
    dana.press(str(classroom), "Gradebook")
    expect(dana.page.locator(".grades tbody td").first).to_have_text("100%")

    casino = open_page(**SCREENS[screen])
    casino.goto(certificate.get_absolute_url())
    expect(casino.locator(".certificate")).to_contain_text("40 of 40")
    expect(casino.locator("main")).not_to_contain_text(str(classroom))
    assert_sound(casino)
