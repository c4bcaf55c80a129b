import re

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher, make_password
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from tests.classes.factories import ClassroomFactory, EnrolmentFactory
from tests.classes.steps import rows, signed_in, text, url
from tests.practice.steps import soup
from tests.spreadsheets.files import LIBREOFFICE
from trainer.accounts.models import User
from trainer.classes.rosters import joining, student_accounts
from trainer.spreadsheets import xlsx_bytes

NAMES = ["José Núñez", "王小明", "Ann Lee", "Ann Lee", "Siobhán O'Brien", "Иван Петров", "<b>Bold</b>"]


def preview(teacher, classroom, names="", file=None):
    upload = {"file": SimpleUploadedFile("roster", file)} if file else {}
    return teacher.post(url("enrol", classroom), {"names": names, **upload})


def ticked(page):
    return [box["value"] for box in soup(page).select("[name=name][checked]")]


def confirm(teacher, classroom, page):
    ticket = soup(page).select_one("[name=ticket]")["value"]
    return teacher.post(url("create_accounts", classroom), {"name": ticked(page), "ticket": ticket})


def slips(page):
    fields = ("h2", "[data-username]", "[data-password]")
    return [tuple(slip.select_one(field).text for field in fields) for slip in soup(page).select(".slip")]


def can_sign_in(username, password):
    return Client().post("/accounts/login/", {"username": username, "password": password}).status_code == 302


def reset(teacher, enrolment):
    return teacher.post(
        url("reset_password", enrolment.classroom, enrolment), {"ticket": student_accounts.new_ticket()}
    )


def test_pasted_names_become_accounts_with_slips_that_work(classroom, teacher):
    page = preview(teacher, classroom, "\r\n".join(NAMES))
    assert not classroom.enrolments.exists()
    printed = confirm(teacher, classroom, page)
    assert "no-store" in printed["Cache-Control"]
    assert [name for name, _, _ in slips(printed)] == NAMES
    for _, username, password in slips(printed):
        assert re.fullmatch(r"[a-z]+\d+", username)
        assert can_sign_in(username, password)
    assert len({password for _, _, password in slips(printed)}) == len(NAMES)
    listed = list(rows(teacher.get(classroom.get_absolute_url())))
    assert sum(bool(re.fullmatch(r"Ann Lee \(ann\d+\)", name)) for name in listed) == 2
    assert "<b>Bold</b>" in listed


def test_a_reload_shows_the_same_slips_and_makes_no_more_accounts(classroom, teacher):
    page = preview(teacher, classroom, "Ann Lee\nBo Chen")
    assert slips(confirm(teacher, classroom, page)) == slips(confirm(teacher, classroom, page))
    assert classroom.enrolments.count() == 2


def test_a_hundred_of_one_name_get_a_username_each(classroom):
    User.objects.bulk_create(User(username=f"Ann{number}") for number in range(100, 600))
    made = student_accounts.create_accounts(classroom, ["Ann"] * 100, student_accounts.new_ticket())
    assert len({slip.username for slip in made}) == 100


@pytest.mark.parametrize(
    "file",
    [
        "José Núñez\nAnn Lee\n".encode(),
        "Name,Email\nJosé Núñez,j@example.org\nAnn Lee,\n".encode("utf-8-sig"),
        "Autumn intake\n\nSurname;First name\nNúñez;José\n\nLee;Ann\n".encode("cp1252"),
        "Name\tVorname\nNúñez\tJosé\nLee\tAnn\n".encode("utf-16"),
        "Name,Surname\nJosé,Núñez\nAnn Lee,Lee\n".encode(),
        xlsx_bytes(["No.", "Student name"], [[1, "José  Núñez"], [2, "Ann Lee"]]),
    ],
    ids=["list", "more columns", "title and semicolons", "German", "name and surname", "workbook"],
)
def test_rosters_as_people_save_them(file, classroom, teacher):
    assert ticked(preview(teacher, classroom, file=file)) == ["José Núñez", "Ann Lee"]


def test_a_list_sent_again_ticks_only_the_new_names(classroom, teacher, ann):
    page = preview(teacher, classroom, "ann lee\nAnn Lee\nLee, Bo\n42")
    assert ticked(page) == ["Ann Lee", "Lee, Bo"]
    assert "Already in the class" in text(page)
    assert ticked(preview(teacher, classroom, soup(page).textarea.text)) == ticked(page)


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (" ", "Paste some names or choose a file."),
        ("Ann\n" + "x" * 101, "row 2: a name has 100 characters at most"),
        ("Ann\n" * 101, "That is 101 new names. Add up to 100 at a time."),
        ("Ann\tLee\nBo\tChen", "No header row was found"),
        ("Name,Email\n,a@example.org", "The column of names is empty."),
    ],
    ids=["nothing", "long name", "too many", "no header", "no names"],
)
def test_a_bad_list_is_kept_and_explained(names, message, classroom, teacher):
    page = preview(teacher, classroom, names)
    assert message in text(page)
    assert soup(page).textarea.text.strip() == names.strip()


def test_names_that_do_not_fit_the_class_come_back(classroom, teacher, ann, monkeypatch):
    monkeypatch.setattr(joining, "MOST_STUDENTS", 2)
    page = confirm(teacher, classroom, preview(teacher, classroom, "Bo\nCy"))
    assert "has room for 1 more" in text(page)
    assert ticked(page) == ["Bo", "Cy"]
    assert not User.objects.filter(name="Bo").exists()


def test_a_reset_replaces_the_password_and_signs_the_student_out(classroom, teacher):
    [old] = student_accounts.create_accounts(classroom, ["Ann Lee"], student_accounts.new_ticket())
    enrolment = classroom.enrolments.get()
    phone = signed_in(enrolment.student)
    [(_, username, password)] = slips(reset(teacher, enrolment))
    assert can_sign_in(username, password)
    assert not can_sign_in(username, old.password)
    assert phone.get(url("work", classroom)).status_code == 302


@pytest.mark.parametrize(
    "change",
    [
        lambda place: place.classroom.enrolments.update(batch=""),
        lambda place: place.classroom.enrolments.update(status="removed"),
        lambda place: User.objects.filter(pk=place.student_id).update(is_staff=True),
        lambda place: User.objects.filter(pk=place.student_id).update(is_instructor=True),
        lambda place: User.objects.filter(pk=place.student_id).update(is_superuser=True),
        lambda place: ClassroomFactory(owner=place.student),
        lambda place: ClassroomFactory().co_instructors.add(place.student),
    ],
    ids=["own account", "removed", "staff", "instructor", "admin", "owns a class", "helps with a class"],
)
def test_no_other_password_can_be_reset(change, classroom, teacher):
    place = EnrolmentFactory(classroom=classroom, batch="made here")
    change(place)
    assert reset(teacher, place).status_code == 403
    teacher.post(url("new_slips", classroom), {"ticket": student_accounts.new_ticket()})
    assert User.objects.get(pk=place.student_id).password == place.student.password
    assert "Reset the password" not in text(teacher.get(url("manage", classroom, place)))


def test_an_account_that_another_class_made_cannot_be_reset(classroom, teacher):
    made_elsewhere = EnrolmentFactory(batch="made there").student
    assert reset(teacher, EnrolmentFactory(classroom=classroom, student=made_elsewhere)).status_code == 403


def test_lost_slips_are_replaced_only_for_those_who_never_signed_in(classroom, teacher):
    ann, _ = student_accounts.create_accounts(classroom, ["Ann", "Bo"], student_accounts.new_ticket())
    assert can_sign_in(ann.username, ann.password)
    [(name, *login)] = slips(
        teacher.post(url("new_slips", classroom), {"ticket": student_accounts.new_ticket()})
    )
    assert name == "Bo"
    assert can_sign_in(*login)
    assert can_sign_in(ann.username, ann.password)


def test_the_class_keeps_its_own_name_for_a_student(classroom, teacher, ann):
    teacher.post(url("manage", classroom, ann), {"name": "Anne Lee"})
    signed_in(ann.student).post("/accounts/", {"name": "Ace"})
    assert list(rows(teacher.get(classroom.get_absolute_url()))) == ["Anne Lee"]


def read_again(teacher, classroom, page, encoding):
    fields = {box["name"]: box["value"] for box in soup(page).select("[data-encoding] input")}
    return teacher.post(url("enrol", classroom), fields | {"encoding": encoding})


def test_the_preview_names_the_encoding_and_reads_the_file_again_in_another(classroom, teacher):
    page = preview(teacher, classroom, file="Name;Group\nИванов Пётр;1\n".encode("cp1251"))
    assert "read as Western European (Windows-1252)" in text(page, "details[open]")
    page = read_again(teacher, classroom, page, "utf-8")
    assert "is not written in Unicode" in text(page)
    page = read_again(teacher, classroom, page, "cp1251")
    assert "read as Cyrillic (Windows-1251)" in text(page)
    assert [name for name, _, _ in slips(confirm(teacher, classroom, page))] == ["Иванов Пётр"]


def test_an_encoding_can_be_chosen_where_the_header_was_garbled(classroom, teacher):
    page = preview(teacher, classroom, file=(LIBREOFFICE / "roster-cyrillic.csv").read_bytes())
    assert "No header row" in text(page)
    workbook = preview(teacher, classroom, file=(LIBREOFFICE / "roster.xlsx").read_bytes())
    assert "was read as" not in text(workbook)
    page = read_again(teacher, classroom, page, "cp1251")
    assert ticked(page) == ticked(workbook) == ["Пётр Иванов", "Анна Смирнова"]


@pytest.mark.parametrize(("name", "content"), [("a.csv", "é!"), ("a.csv", "QW5"), ("", "QW5u")])
def test_a_file_that_came_back_damaged_is_asked_for_again(name, content, classroom, teacher):
    fields = {"file_name": name, "file_content": content, "encoding": "cp1251"}
    assert "choose a file" in text(teacher.post(url("enrol", classroom), fields))


def test_correcting_a_list_does_not_tick_what_was_no_student(classroom, teacher):
    page = preview(teacher, classroom, "Name,Email,Role\nAnn,a@example.org,\nAnn,a@example.org,\nBo,,Teacher")
    assert ticked(preview(teacher, classroom, soup(page).textarea.text)) == ["Ann"]


def test_old_slips_leave_out_a_password_that_was_replaced(classroom, teacher):
    page = preview(teacher, classroom, "Ann Lee\nBo Chen")
    _, bo = slips(confirm(teacher, classroom, page))
    reset(teacher, classroom.enrolments.get(name="Ann Lee"))
    reloaded = confirm(teacher, classroom, page)
    assert slips(reloaded) == [bo]
    assert "Ann Lee" in text(reloaded, "[data-replaced]")


@pytest.mark.parametrize("view", ["reset_password", "new_slips"])
def test_reloading_a_reset_never_brings_its_password_back(view, classroom, teacher):
    place = EnrolmentFactory(classroom=classroom, batch="made here")
    address = url(view, classroom, place) if view == "reset_password" else url(view, classroom)
    form = {"ticket": student_accounts.new_ticket()}
    [old] = slips(teacher.post(address, form))
    phone = signed_in(User.objects.get(pk=place.student_id))
    assert slips(teacher.post(address, form)) == [old]
    assert phone.get(url("work", classroom)).status_code == 200
    [new] = slips(reset(teacher, place))
    assert slips(teacher.post(address, form)) == []
    assert can_sign_in(*new[1:])
    assert not can_sign_in(*old[1:])


def test_a_second_tap_that_overtakes_the_first_gives_both_the_same_slips(classroom, monkeypatch):
    ticket, second = student_accounts.new_ticket(), []

    def tap_again(password):
        monkeypatch.undo()
        second.extend(student_accounts.create_accounts(classroom, ["Ann"], ticket))
        return make_password(password)

    monkeypatch.setattr(student_accounts, "make_password", tap_again)
    [slip] = student_accounts.create_accounts(classroom, ["Ann"], ticket)
    assert second == [slip]
    assert can_sign_in(slip.username, slip.password)
    assert classroom.enrolments.count() == 1


def test_a_used_preview_with_other_ticks_says_that_it_made_nothing(classroom, teacher):
    address, ticket = url("create_accounts", classroom), student_accounts.new_ticket()
    assert "already made" not in text(teacher.post(address, {"name": ["Ann"], "ticket": ticket}), "body")
    assert "already made" in text(teacher.post(address, {"name": ["Ann", "Bo"], "ticket": ticket}), "body")


def test_passwords_are_hashed_outside_the_transaction(classroom, teacher, monkeypatch):
    depths, outside, encode = [], len(connection.atomic_blocks), MD5PasswordHasher.encode
    monkeypatch.setattr(
        MD5PasswordHasher,
        "encode",
        lambda *args: depths.append(len(connection.atomic_blocks)) or encode(*args),
    )
    confirm(teacher, classroom, preview(teacher, classroom, "Ann\nBo"))
    reset(teacher, classroom.enrolments.first())
    assert depths == [outside] * 3
