"""The lessons, in reading order. Each one's text is templates/learn/lessons/<slug>.html."""

from typing import NamedTuple

from poker_rules import Cards, parse_cards


class Lesson(NamedTuple):
    slug: str
    title: str
    summary: str
    cover: Cards


def _lesson(slug: str, title: str, summary: str, cover: str) -> Lesson:
    return Lesson(slug, title, summary, parse_cards(cover))


PARTS = {
    "Start here": (
        _lesson("rankings", "The rankings", "The ten kinds of hand, from best to worst.", "As Ks Qs Js Ts"),
        _lesson(
            "ties",
            "Ties, kickers and the wheel",
            "Who wins when two hands have the same name.",
            "Kc Kh 6s 6h Qd",
        ),
        _lesson(
            "best-five",
            "Finding the best five",
            "Stud, hold'em, and Omaha's two and three.",
            "9h 8c 7d 6s 5h",
        ),
    ),
    "Split pots and wild cards": (
        _lesson("lows", "Low hands", "Eight or better, read from the top card down.", "7d 5c 4h 2s Ad"),
        _lesson("pots", "Dividing a hi/lo pot", "Halves, quarters and the odd chip.", "Ah 2d Kc Kh"),
        _lesson("wilds", "Wild cards", "Jokers, deuces and the bug.", "Qs Qh Qd Qc Jk"),
    ),
    "Against the dealer": (
        _lesson(
            "russian",
            "Russian Poker",
            "The sixth card, second combinations and the bonus.",
            "Ad Jd 9d 6d 3d 3c",
        ),
        _lesson("ultimate-holdem", "Ultimate Texas Hold'em", "Ante, Blind, Play and Trips.", "8s 8h 8d"),
        _lesson("casino-holdem", "Casino Hold'em", "Ante, Call and the AA bonus.", "Ac Ah"),
    ),
}
LESSONS = {lesson.slug: lesson for part in PARTS.values() for lesson in part}


def after(lesson: Lesson) -> Lesson | None:
    order = [*LESSONS.values(), None]
    return order[order.index(lesson) + 1]
