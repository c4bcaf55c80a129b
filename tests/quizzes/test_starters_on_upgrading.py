import sqlite3
from contextlib import closing
from pathlib import Path

from trainer.quizzes.models import QuizSet, Starter
from trainer.quizzes.starters import install_starters

RELEASED = Path(__file__).parents[1] / "ops" / "stored" / "0.1.0.sql"


def test_a_released_school_gains_the_new_starters_and_none_that_it_deleted(db):
    """That school's admin deleted every starter that it had."""
    with closing(sqlite3.connect(":memory:")) as school:
        school.executescript(RELEASED.read_text(encoding="utf-8"))
        had = school.execute("SELECT name FROM quizzes_starter").fetchall()
    Starter.objects.bulk_create(Starter(name=name) for (name,) in had)
    install_starters()
    assert [each.title for each in QuizSet.objects.published()] == [
        "Lowball",
        "Badugi",
        "Split games",
        "Side pots",
        "Russian Poker from start to finish",
        "Three Card Poker",
        "Caribbean Stud",
    ]
