"""Who is ticked in the lists that people paste, and in the shapes that other programs export."""

import pytest

from trainer.classes.rosters.export_terms import COLUMNS
from trainer.classes.rosters.newcomers import newcomers
from trainer.spreadsheets import csv_bytes, read_table, xlsx_bytes
from trainer.spreadsheets.columns import _key

BOTH = ["Ann Lee", "Ben Ortiz"]


def lines(data):
    data = data.encode() if isinstance(data, str) else data
    return newcomers(read_table("roster", data, COLUMNS, list_of="name"), [])


def ticked(data):
    return [each.name for each in lines(data) if each.wanted]


def test_no_heading_means_two_things():
    meanings = {(_key(word), column.name) for column in COLUMNS for word in (column.name, *column.aliases)}
    assert len(dict(meanings)) == len(meanings)


@pytest.mark.parametrize("test_student", ["Student, Test", "prueba, Estudiante de", "Testteilnehmer"])
def test_canvas(test_student):
    export = f"""Student,ID,SIS User ID,SIS Login ID,Section,Showdowns (7),Final Score
,,,,,Manual Posting,
    Points Possible,,,,,20.00,(read only)
"Lee, Ann",1,,ann,Evening,18.00,90
"Lee, Ann",2,,ann2,Evening,,
"{test_student}",3,,07be,Evening,,
"""
    assert ticked(export) == ["Lee, Ann", "Lee, Ann"]


@pytest.mark.parametrize(
    ("header", "date", "points"),
    [
        ("Last Name,First Name,Email Address", "Date", "Points"),
        ("Apellidos,Nombre,Dirección de correo electrónico", "Fecha", "Puntos"),
        ("Nazwisko,Imię,Adres e-mail", "Termin", "Punkty"),
    ],
)
def test_google_classroom(header, date, points):
    rows = "Lee,Ann,a@example.org,9\nCher,,,3\nOrtiz,Ben,,7"
    assert ticked(f"{header},Quiz\n{date},,,3-Mar\n{points},,,10\n{rows}") == ["Ann Lee", "Cher", "Ben Ortiz"]


@pytest.mark.parametrize(
    "header",
    [
        '"First name","Last name","ID number","Email address"',
        'Prénom,"Nom de famille","Numéro d’identification","Adresse de courriel"',
        "Vorname,Nachname,ID-Nummer,E-Mail-Adresse",
        'Nombre,Apellido(s),"Número de ID","Dirección de correo"',
        'Nome,Sobrenome,"Número de identificação","Endereço de email"',
        'Nome,Cognome,"Codice identificativo","Indirizzo email"',
        "Voornaam,Achternaam,ID-nummer,E-mailadres",
        'Imię,Nazwisko,"Numer ID",E-mail',
        'Имя,Фамилия,"Индивидуальный номер","Адрес электронной почты"',
    ],
)
def test_moodle(header):
    rows = "Ann,Lee,1,a@example.org\nBen,Ortiz,2,b@example.org\nAnn,Lee,1,A@example.org\n,Snitt,,"
    assert ticked(f"\ufeff{header}\n{rows}") == BOTH


def test_names_are_put_together_in_their_own_order():
    assert ticked("名,姓,メールアドレス\n花子,佐藤,h@example.org") == ["佐藤 花子"]
    assert ticked("Apellido paterno;Apellido materno;Nombre\nRuiz;Gil;Eva") == ["Eva Ruiz Gil"]
    assert ticked("Achternaam,Tussenvoegsel,Voornaam\nDijk,van,Els") == ["Els van Dijk"]


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: "\r\n".join(map("\t".join, rows)).encode("utf-16"),
        lambda rows: csv_bytes(rows[0], rows[1:]),
        lambda rows: xlsx_bytes(rows[0], rows[1:]),
    ],
    ids=["as exported", "csv", "xlsx"],
)
@pytest.mark.parametrize(
    ("name", "email", "role", "organiser", "guest"),
    [
        ("Name", "Email", "Role", "Organizer", "Unverified"),
        ("Nom", "E-mail", "Rôle", "Organisateur", "Invité"),
        ("Nombre", "Correo electrónico", "Rol", "Organizador", "Externo"),
        ("Имя", "Электронная почта", "Роль", "Организатор", "Гость"),
    ],
)
def test_a_teams_attendance_report(name, email, role, organiser, guest, save):
    rows = [
        ["1. Summary"],
        ["Meeting title", "Dealing, week 1"],
        [],
        ["2. Participants"],
        [name, "First Join", email, role],
        ["Dee Marsh", "3/2/26, 9:00", "d@example.org", organiser],
        ["Ann Lee", "3/2/26, 9:01", "a@example.org", "Presenter"],
        [f"Ben Ortiz ({guest})", "3/2/26, 9:02", "", "Attendee"],
        [],
        ["3. In-Meeting Activities"],
        [name, "Join Time", "Leave Time", "Duration", email, role],
        ["Ann Lee", "3/2/26, 9:01", "3/2/26, 9:20", "19m", "a@example.org", "Presenter"],
    ]
    assert [(each.name, each.wanted) for each in lines(save(rows))] == [
        ("Dee Marsh", False),
        ("Ann Lee", True),
        ("Ben Ortiz", True),
    ]


def test_a_teams_list_of_comings_and_goings():
    found = lines("Full Name\tUser Action\tTimestamp\nAnn\tJoined\t9:00\nAnn\tLeft\t9:30")
    assert [(each.wanted, each.remark) for each in found] == [(True, ""), (False, "Repeats row 2")]


@pytest.mark.parametrize(
    "pasted",
    [
        "1. Ann Lee\n2) Ben Ortiz",
        "• Ann Lee\n- Ben Ortiz",
        "Ann Lee <a@example.org>;\n\u202eBen Ortiz",
        "Last, First\nLee, Ann\nOrtiz, Ben",
        "Student,Score\nAnn Lee,\nBen Ortiz,",
        "Student,Role\nAnn Lee,Student\nBen Ortiz,Student",
        "Name,Group\nAnn Lee,1\n\nSecond group\nName,Group\nBen Ortiz,2",
        "ФИО\nAnn Lee\nBen Ortiz",
    ],
)
def test_pasted_lists(pasted):
    assert ticked(pasted) == BOTH


@pytest.mark.parametrize(
    "names",
    [
        ['"Bud" Wilson', 'Ann "Ace" Lee', '"Slim" Ortiz, Jr.'],
        ["Last, Jamie", "Lee, Ann"],
        ["Lee, Ann", "First, Michael", "King, Martin, Jr."],
    ],
)
def test_every_line_of_a_plain_list_is_a_name(names):
    assert ticked("\n".join(names)) == names


def test_a_column_copied_from_canvas():
    assert ticked("Lee, Ann\nStudent, Test") == ["Lee, Ann"]


def test_a_header_in_an_unknown_language_never_becomes_a_student():
    roster = "Eesnimi,Perenimi,Meil\nAnn,Lee,a@example.org\nBen,Ortiz,b@example.org"
    assert ticked(roster) == ["Ann,Lee", "Ben,Ortiz"]


def test_numbers_and_addresses_with_no_column_of_names_are_not_taken_for_students():
    export = "Student number,Email\n007,ann@example.org\nS-1200,ben@example.org\n"
    assert [(each.wanted, each.remark) for each in lines(export)] == [
        (False, "Does not look like a name")
    ] * 2
