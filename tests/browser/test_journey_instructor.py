"""From first start to 30 enrolled students, an exam, the heat map, a remedial drill and a gradebook."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import PHONE
from tests.classes.steps import sit
from tests.factories import PASSWORD
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from trainer.accounts import first_admin
from trainer.accounts.models import User
from trainer.classes.models import Assignment, Enrolment

NAMES = ["José Núñez", "王小明", "Ann Lee", "Ann Lee", *(f"Trainee {n}" for n in range(25))]
# Each is a split, which someone who counts a sixth card gives to seat 1.
BOARDS = ["As Ad 9h 9c Ks", "Ks Kd 8h 8c As", "As Ah Ad 9c 9s", "Ah Ks 7d 7c Ad"]


def press(page, name):
    """Presses a link or button, and checks the screen that it leads to, at a phone's width too."""
    with page.expect_navigation():
        page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).first.click()
    assert_sound(page)
    if (size := page.viewport_size) != PHONE["viewport"]:
        page.set_viewport_size(PHONE["viewport"])
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"], page.url
        page.set_viewport_size(size)


def create_a_class(page):
    page.goto(first_admin.setup_path())
    page.fill("[name=username]", "dana")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.goto("/classes/")
    assert_sound(page)
    press(page, "New class")
    page.get_by_label("Name of the class").fill("Spring dealers")
    press(page, "Create the class")


def print_slips(page):
    """Returns the first student's username and password."""
    page.get_by_label("Paste names").fill("\n".join(NAMES))
    press(page, "Preview the names")
    press(page, "Create the accounts")
    expect(page.locator(".slip")).to_have_count(len(NAMES))
    login = [page.locator(f"[data-{part}]").first.inner_text() for part in ("username", "password")]
    press(page, "Done")
    return login


def join_by_code(teacher, phone):
    press(teacher, "Add students")
    press(teacher, "Show full screen")
    phone.goto("/classes/join/")
    assert_sound(phone)
    phone.get_by_label("Class code").fill(teacher.locator(".join-code").inner_text().lower())
    press(phone, "Find my class")
    press(phone, "Sign up to join")
    phone.fill("[name=username]", "zoe")
    for field in phone.locator("[type=password]").all():
        field.fill(PASSWORD)
    press(phone, "Create my account")
    phone.get_by_label("Real name").fill("Zoë Quinn")
    press(phone, "Join the class")
    expect(teacher.get_by_text("30 students in the class")).to_be_visible(timeout=15_000)
    press(teacher, "Done")


def set_an_exam(page):
    draft = QuizSetFactory(title="Split pots", state="draft", author=User.objects.get(username="dana"))
    for board in BOARDS:
        ItemFactory(quiz_set=draft, board=board)
    for step in ("Assignments", "New assignment", "A quiz", "Split pots"):
        press(page, step)
    for label, value in {"Pass mark": "75", "Tries": "1", "Time limit": "10"}.items():
        page.get_by_label(label).fill(value)
    page.get_by_label("Exam mode").check()
    press(page, "Assign it")
    return Assignment.objects.get()


def sit_on_a_phone(phone, username, password):
    """As someone who counts a sixth card."""
    phone.goto("/accounts/login/")
    phone.fill("[name=username]", username)
    phone.fill("[name=password]", password)
    press(phone, "Sign in")
    press(phone, "Split pots")
    press(phone, "Start")
    for _ in BOARDS:
        token = phone.locator("#question [name=token]").input_value()
        phone.keyboard.press("1")
        phone.keyboard.press("Enter")
        expect(phone.locator(f"[value='{token}']")).to_have_count(0)
    expect(phone.get_by_role("heading", name="Handed in")).to_be_visible()
    press(phone, "Back to the assignment")
    expect(phone.locator(".page-header .badge")).to_have_text("Handed in")


def test_an_instructors_first_week(desktop, open_page, tmp_path):
    teacher, jose, zoe = desktop, open_page(**PHONE), open_page(**PHONE)
    teacher.on("dialog", lambda dialog: dialog.accept())
    create_a_class(teacher)
    login = print_slips(teacher)
    join_by_code(teacher, zoe)
    exam = set_an_exam(teacher)

    sit_on_a_phone(jose, *login)
    for student in Enrolment.objects.filter(name__in=["王小明", "Ann Lee"]):
        sit(student, exam, [student.name == "Ann Lee"] * len(BOARDS))
    expect(teacher.locator(".stat").first).to_contain_text("4 of 30", timeout=15_000)
    assert_sound(teacher)
    press(teacher, "Close it now")
    jose.reload()
    expect(jose.locator(".page-header .badge")).to_have_text("Not passed: 0%")
    press(teacher, "1. Hold'em")
    press(teacher, "Show answer")
    expect(teacher.locator(".diagnosis")).to_contain_text("Counting a sixth card")

    for step in (
        "Split pots",
        "José Núñez",
        "Give more time",
        "Give a resit on fresh hands",
        "José Núñez",
        "Student's report",
    ):
        press(teacher, step)
    expect(teacher.locator(".answer-row")).to_have_count(len(BOARDS))
    for step in (
        "Wrong Hold'em",
        "José Núñez",
        "Manage",
        "Spring dealers",
        "Heat maps",
        "Skills",
        "Misreads",
    ):
        press(teacher, step)
    press(teacher, "Assign a drill to 2 students")
    expect(teacher.locator("#students tbody th")).to_have_text(["José Núñez", "王小明"])
    for phone, drills in ((jose, 1), (zoe, 0)):
        phone.goto("/")
        assert_sound(phone)
        expect(phone.get_by_text("Extra practice: Counting a sixth card")).to_have_count(drills)

    for step in ("Spring dealers", "Gradebook"):
        press(teacher, step)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Export to Excel").click()
    download.value.save_as(tmp_path / "marks.xlsx")
    header, *rows = load_workbook(tmp_path / "marks.xlsx").active.values
    marks = [(row[0], row[header.index("Split pots %")]) for row in rows]
    assert len(marks) == 30
    assert marks[:3] == [("Ann Lee", 100), ("Ann Lee", 100), ("José Núñez", 0)]
