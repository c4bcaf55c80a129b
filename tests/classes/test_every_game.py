"""Games that are not dealt or ranked as Hold'em is go through a class as it does."""

from itertools import cycle
from random import Random

import pytest

from poker_rules import GAMES
from tests.classes.factories import from_now
from tests.classes.steps import extend, filled_in, signed_in, sit, text, typed_time, url
from tests.practice.steps import soup, verdict
from trainer.classes.demo.simulation import Student
from trainer.classes.models import Assignment
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.diagnosis import misreads_of
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import KINDS, skills
from trainer.practice.addresses import skill_name
from trainer.practice.models import Answer
from trainer.practice.record.totals import rebuild

SKILLS = [f"{game.slug}/{kind.slug}" for game, kind in skills() if game.slug in ("big-o", "razz")]


@pytest.mark.slow
@pytest.mark.parametrize(("skill", "drill_is_kept"), list(zip(SKILLS, cycle([True, False]))))
def test_an_exam_is_assigned_sat_resat_and_reported(skill, drill_is_kept, classroom, teacher, ann):
    page = url("assign", classroom)
    teacher.post(page, filled_in(teacher.get(page)) | {"skill": skill, "size": 2, "feedback": "exam"})
    if not drill_is_kept:
        Assignment.objects.update(drill="", title="A set", source="A set")
    exam = Assignment.objects.get()
    assert sit(ann, exam, (True, False)).percent == 50
    assert sit(ann, exam, (False, False), number=2).percent == 0
    teacher.post(url("close", classroom, exam))
    extend(teacher, exam, ann, due=typed_time(from_now(days=1), classroom))
    resit = sit(ann, exam, (True, True), number=3)
    assert resit.percent == 100
    assert {f"{each.game}/{each.kind}" for each in resit.answer_set.all()} == {skill}

    assert "1 said" in text(teacher.get(exam.get_absolute_url()))
    reports = [teacher.get(url("question", classroom, exam, number), {"answer": ""}) for number in (1, 2)]
    assert sum(len(soup(each).select(".votes .wrong")) for each in reports) == 1
    missed = soup(teacher.get(ann.get_absolute_url())).select(".answers a")
    assert len(missed) == 3
    assert "Wrong" in text(teacher.get(missed[0]["href"]))


@pytest.mark.parametrize(
    ("game", "misread"), [("big-o", "omaha-any-five"), ("razz", misreads_of("razz", "winner")[0].slug)]
)
def test_a_weakness_shows_in_the_heat_maps_and_is_drilled_in_its_game(game, misread, classroom, teacher, ann):
    rng = Random(0)
    hands = [deal(Drill(game, "winner", 2, misread), rng, DEFAULT_HOUSE) for _ in range(4)] * 6
    Answer.objects.bulk_create(Student(ann, rng, [misread]).practise(hands, from_now(hours=-1)))
    rebuild(ann.student)
    for of, key in (("skills", f"{game}/winner"), ("misreads", misread)):
        cell = soup(teacher.get(url("heat", classroom, of))).select_one(f'.need [value="{key} {ann.pk}"]')
        teacher.post(url("remedy", classroom, of), {"target": cell["value"]})
        remedy = Assignment.objects.get(remedy_for=key)
        assert {hand.question.game.slug for hand in remedy.hands.all()} == {game}


# Two boards, a short deck, four-card hands, two lows, folded seats, no cards and no seats.
UNUSUAL = """
double-board-omaha/winner short-deck/category deuce-to-seven/category badugi/category badeucy/low
badacey/pot stud-hilo-regular/side-pots five-card-omaha/all-in holdem/count-chips
""".split()  # noqa: SIM905


@pytest.mark.slow
def test_an_unusual_table_is_assigned_sat_and_seen_in_the_reports(classroom, teacher, ann):
    page, names = url("assign", classroom), []
    form, student = filled_in(teacher.get(page)), signed_in(ann.student)
    for skill in UNUSUAL:
        game, kind = skill.split("/")
        teacher.post(page, form | {"skill": skill, "size": 1, "level": 3})
        given = Assignment.objects.latest("pk")
        names.append(skill_name(GAMES[game], KINDS[kind]))
        assert str(given) == f"{names[-1]}, level 3"
        missed = sit(ann, given, (False,)).answer_set.get()
        assert "1 said" in text(teacher.get(given.get_absolute_url()))
        assert soup(teacher.get(url("question", classroom, given, 1), {"answer": ""})).select(".votes .wrong")
        assert "Wrong" in text(teacher.get(url("answer", classroom, ann, missed.token)))
        assert verdict(student.get(missed.get_absolute_url())) == "wrong"
    columns = soup(teacher.get(url("heat", classroom, "skills"))).select("thead th + th")
    assert sorted(each.text for each in columns) == sorted(names)
    tried = soup(teacher.get(ann.get_absolute_url())).select("#mastery .stage.started[title]")
    assert len(tried) == len(names)
    assert len(soup(student.get("/progress/")).select(".confusions li")) == 3
    assert len(student.get("/progress/history/download/").getvalue().splitlines()) == 1 + len(names)
