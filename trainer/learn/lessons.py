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


class Part(NamedTuple):
    heading: StrOrPromise
    lessons: tuple[Lesson, ...]
    # Folded away on the index, so that a beginner has less to choose from.
    optional: bool = False


def _lesson(slug: str, title: StrOrPromise, summary: StrOrPromise, cover: str) -> Lesson:
    return Lesson(slug, title, summary, parse_cards(cover))


PARTS = (
    Part(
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
    Part(
        gettext_lazy("Lows and pots"),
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
                "side-pots",
                gettext_lazy("All-ins and side pots"),
                gettext_lazy("Count the chips, build the pots and push them."),
                "As Ad Kh Kc",
            ),
        ),
    ),
    Part(
        gettext_lazy("Against the dealer"),
        (
            _lesson(
                "russian",
                gettext_lazy("Russian Poker"),
                gettext_lazy("Second combinations, the bonus, insurance and the bought game."),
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
            _lesson(
                "three-card",
                gettext_lazy("Three Card Poker"),
                gettext_lazy("Three-card hands, the Ante bonus and Pair Plus."),
                "9c 8d 7h",
            ),
            _lesson(
                "caribbean-stud",
                gettext_lazy("Caribbean Stud"),
                gettext_lazy("Ante and Raise, and how it differs from Russian Poker."),
                "Ac Kd 9h 6s 4c",
            ),
        ),
    ),
    Part(
        gettext_lazy("More games"),
        (
            _lesson(
                "wilds",
                gettext_lazy("Wild cards"),
                gettext_lazy("Jokers, deuces and the bug."),
                "Qs Qh Qd Qc Jk",
            ),
            _lesson(
                "more-cards",
                gettext_lazy("More cards and two boards"),
                gettext_lazy("Five-card Omaha, Big O and double-board Omaha."),
                "Ah 2d 3c Ks Kh",
            ),
            _lesson(
                "short-deck",
                gettext_lazy("Short deck"),
                gettext_lazy("Sixes and up, where a flush beats a full house."),
                "As 6h 7d 8c 9s",
            ),
            _lesson(
                "lowball",
                gettext_lazy("Lowball"),
                gettext_lazy("Ace-to-five, razz, stud with no qualifier, and deuce-to-seven."),
                "7h 5c 4d 3s 2h",
            ),
            _lesson(
                "badugi",
                gettext_lazy("Badugi and its split games"),
                gettext_lazy("Four suits and four ranks; badacey and badeucy."),
                "4s 3h 2d Ac",
            ),
        ),
        optional=True,
    ),
)
LESSONS = {lesson.slug: lesson for part in PARTS for lesson in part.lessons}


def after(lesson: Lesson) -> Lesson | None:
    order = [*LESSONS.values(), None]
    return order[order.index(lesson) + 1]
