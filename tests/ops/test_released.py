"""What the first release offered to operators, scripts and bookmarks is still there."""

import re
from pathlib import Path

from django.core.management import get_commands, load_command_class
from django.urls import get_resolver

from tests.classes.factories import AssignmentFactory, EnrolmentFactory, from_now
from tests.classes.steps import signed_in, typed_time
from tests.factories import PASSWORD, UserFactory
from tests.ops.test_manual import MANUAL
from tests.quizzes.factories import ItemFactory
from tests.quizzes.steps import SETS, sheet_of

LINES = Path(__file__).with_name("released.txt").read_text().splitlines()


def released(sort):
    return [rest for first, _, rest in (line.partition(" ") for line in LINES) if first == sort]


def routes(patterns, start=""):
    for each in patterns:
        route = start + re.sub(r"<(\w+):\w+>", r"<\1>", str(each.pattern))
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def test_every_route_is_still_served():
    assert set(released("route")) - set(routes(get_resolver().url_patterns)) == set()


def test_every_command_still_takes_its_arguments():
    for name, *arguments in map(str.split, released("command")):
        usage = load_command_class(get_commands()[name], name).create_parser("", name).format_usage()
        assert set(arguments) <= set(re.findall(r"[\w-]+", usage)), name


def test_every_setting_is_still_in_the_manual():
    assert [name for name in released("setting") if f"| `{name}` |" not in MANUAL] == []


def test_a_spreadsheet_of_the_released_columns_is_still_read():
    sheet = sheet_of(
        "game,question,board,hand 1,hand 2,hand 6,note,answer,stake,raise,count,level,trap,seats,"
        "set title,set description,set shuffle,set time limit,set pass mark,set feedback\n"
        "ultimate-holdem,settle,As Ad 9h 9c Ks,Qh Jd,4c 3d,,A push.,,15,2,,1,,,Old,As it was,yes,10,80,end\n"
        "omaha-hilo,winner,,,,,,,,,10,3,low-from-bottom,4,,,,,,\n"
    )
    assert (sheet.problems, sheet.size, sheet.quiz_set.pass_mark) == ([], 11, 80)


def test_a_form_posted_with_only_the_released_fields_is_still_taken(db):
    place, item = EnrolmentFactory(), ItemFactory()
    work = AssignmentFactory(classroom=place.classroom)
    of_class, of_work = place.classroom.get_absolute_url(), work.get_absolute_url()
    opens, due = (typed_time(from_now(days=days), place.classroom) for days in (-1, 5))
    terms = {"title": "Homework", "opens": opens, "due": due, "pass_mark": 80, "feedback": "hand"}
    drill = {"skill": "holdem/winner", "level": 2}
    deal = {"game": "russian", "question": "settle", "hand_1": "Ah Ad 2c 3c 9d", "hand_2": "Kh Kd 2h 4c 8d"}
    display = {"deck": "large", "suits": "two", "theme": "dark", "advance": "off", "keys": "on"}
    seconds = {f"{each}_seconds": 3 for each in ("category", "winner", "further_seat", "low", "money")}
    posts = {
        place.student: {
            "/settings/": display,
            "/train/games/": {"games": ["holdem", "russian"]},
            "/rounds/": drill | {"length": 10},
            "/rounds/audition/": {},
            "/accounts/": {"name": "Ann", "email": "", "own_password": PASSWORD},
        },
        place.classroom.owner: {
            "/classes/new/": {"name": "Evenings", "time_zone": "UTC"},
            f"{of_class}settings/": {"name": "Mornings", "time_zone": "UTC"},
            f"{of_class}assignments/new/": terms | drill | {"size": 2},
            f"{of_class}assignments/sets/{item.quiz_set_id}/": terms,
            f"{of_work}edit/": terms,
            f"{of_work}students/{place.pk}/extension/": {"minutes": 0, "tries": 0},
        },
        UserFactory(admin=True): {
            f"{SETS}add/": {"title": "Splits", "pass_mark": 0, "feedback": "each"},
            f"{SETS}{item.quiz_set_id}/items/{item.pk}/": deal | {"mode": "fixed", "stake": 10},
            "/admin/house/houserule/stakes/change/": {"least": 5, "most": 200, "step": 5},
            "/admin/house/houserule/standards/change/": {"percent": 85, "window": 30} | seconds,
            f"/admin/accounts/user/{place.student_id}/change/": {"username": "ann", "is_active": "on"},
        },
    }
    for user, forms in posts.items():
        client = signed_in(user)
        for path, fields in forms.items():
            reply = client.post(path, fields)
            assert reply.status_code == 302, path
            assert "login" not in reply.url, path
