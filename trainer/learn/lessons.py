"""The lessons, in reading order. Each one's text is templates/learn/lessons/<slug>.html."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy

from poker_rules import Cards, parse_cards
from trainer.ui.texts import StrOrPromise


class Lesson(NamedTuple):
    slug: str
    title: StrOrPromise
    summary: StrOrPromise
    cover: Cards


def _lesson(slug: str, title: StrOrPromise, summary: StrOrPromise, cover: str) -> Lesson:
    return Lesson(slug, title, summary, parse_cards(cover))


PARTS = (
    (
        gettext_lazy("Start here"),
        (
            _lesson(
                "rankings",
                gettext_lazy("The rankings"),
                gettext_lazy("The ten kinds of hand, from best to worst."),
                "As Ks Qs Js Ts",
            ),
            _lesson(
                "ties",
                gettext_lazy("Ties, kickers and the wheel"),
                gettext_lazy("Who wins when two hands have the same name."),
                "Kc Kh 6s 6h Qd",
            ),
            _lesson(
                "best-five",
                gettext_lazy("Finding the best five"),
                gettext_lazy("Stud, hold'em, and Omaha's two and three."),
                "9h 8c 7d 6s 5h",
            ),
        ),
    ),
    (
        gettext_lazy("Split pots and wild cards"),
        (
            _lesson(
                "lows",
                gettext_lazy("Low hands"),
                gettext_lazy("Eight or better, read from the top card down."),
                "7d 5c 4h 2s Ad",
            ),
            _lesson(
                "pots",
                gettext_lazy("Dividing a hi/lo pot"),
                gettext_lazy("Halves, quarters and the odd chip."),
                "Ah 2d Kc Kh",
            ),
            _lesson(
                "wilds",
                gettext_lazy("Wild cards"),
                gettext_lazy("Jokers, deuces and the bug."),
                "Qs Qh Qd Qc Jk",
            ),
        ),
    ),
    (
        gettext_lazy("Against the dealer"),
        (
            _lesson(
                "russian",
                gettext_lazy("Russian Poker"),
                gettext_lazy("The sixth card, second combinations and the bonus."),
                "Ad Jd 9d 6d 3d 3c",
            ),
            _lesson(
                "ultimate-holdem",
                gettext_lazy("Ultimate Texas Hold'em"),
                gettext_lazy("Ante, Blind, Play and Trips."),
                "8s 8h 8d",
            ),
            _lesson(
                "casino-holdem",
                gettext_lazy("Casino Hold'em"),
                gettext_lazy("Ante, Call and the AA bonus."),
                "Ac Ah",
            ),
        ),
    ),
)
LESSONS = {lesson.slug: lesson for _heading, part in PARTS for lesson in part}


def after(lesson: Lesson) -> Lesson | None:
    order = [*LESSONS.values(), None]
    return order[order.index(lesson) + 1]
