"""What instructors and students do, as a browser would."""

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.practice.steps import answer, soup
from trainer.practice.models import Round


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def url(name, *things):
    return reverse(f"classes:{name}", args=[getattr(thing, "pk", thing) for thing in things])


def text(response, selector="main"):
    return " ".join(soup(response).select_one(selector).get_text(" ").split())


def rows(response, table="table"):
    """The text of each cell, by the row's heading."""
    found = soup(response).select_one(table).select("tbody tr")
    cells = [[" ".join(cell.get_text().split()) for cell in row.select("th, td")] for row in found]
    return {heading: rest for heading, *rest in cells}


def typed_time(time, classroom):
    return f"{timezone.localtime(time, classroom.zone):%Y-%m-%dT%H:%M}"


def terms(assignment, **changes):
    """The edit form's fields."""
    fields = {
        "title": assignment.title,
        "opens": typed_time(assignment.opens, assignment.classroom),
        "due": typed_time(assignment.due, assignment.classroom),
        "pass_mark": assignment.pass_mark,
        "tries": assignment.tries or "",
        "minutes": assignment.minutes or "",
        "feedback": assignment.feedback,
    }
    return fields | changes


def begin(enrolment, assignment, number=1):
    """The reply to the Start button, followed."""
    address = url("begin", assignment.classroom, assignment, number)
    return signed_in(enrolment.student).post(address, follow=True)


def sit(enrolment, assignment, rights=(True, True, True), number=1):
    """Starts a try and answers that many hands, each rightly or not."""
    begin(enrolment, assignment, number)
    round = Round.objects.get(sitting__assignment=assignment, sitting__number=number, user=enrolment.student)
    client = signed_in(enrolment.student)
    for right in rights:
        answer(client, round.get_absolute_url(), right)
    round.refresh_from_db()
    return round


def extend(teacher, assignment, enrolment, **fields):
    return teacher.post(url("extension", assignment.classroom, assignment, enrolment), fields)


def state(enrolment, assignment):
    """As the student is told it."""
    return text(signed_in(enrolment.student).get(assignment.student_url), ".page-header .badge")


def filled_in(page, selector="main form"):
    """What a browser would post from a form that nobody has touched."""
    fields = {}
    for box in soup(page).select_one(selector).select("input[name], textarea, select"):
        if box.has_attr("disabled") or (
            box.get("type") in ("radio", "checkbox") and not box.has_attr("checked")
        ):
            continue
        if box.name == "select":
            box = box.select_one("[selected]") or box.option
            fields[box.find_parent("select")["name"]] = [box["value"]]
        else:
            blank = "on" if box.get("type") == "checkbox" else box.get_text().strip()
            fields.setdefault(box["name"], []).append(box.get("value", blank))
    return fields
