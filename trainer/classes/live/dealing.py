"""Where a live round's hands come from."""

from collections import Counter
from contextlib import suppress
from random import Random

from django.utils.translation import gettext as _

from trainer.classes.assignments.remedies import usual_game
from trainer.classes.live.models import LiveHand, LiveRound
from trainer.classes.live.results import poll_of
from trainer.classes.models import Classroom
from trainer.classes.reports.skills import tallies_of
from trainer.classes.rosters.ordering import roster
from trainer.drills.coach.choosing import focused_drill
from trainer.drills.coach.habits import Standing, standings
from trainer.drills.coach.tallies import Topic
from trainer.drills.dealing.dealer import Drill, DrillError, deal
from trainer.drills.dealing.variations import one_card_different
from trainer.drills.diagnosis import is_trap
from trainer.drills.house import House
from trainer.practice.addresses import keyed_drill
from trainer.practice.record.totals import totals_by_user
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.models import QuizSet

MOST_HANDS = 200
MOST_MISREADS = 5
_WEIGHTS = {Standing.HABIT: 3, Standing.SUSPECT: 1}
_VARIATIONS_TRIED = 8


def from_drill(round: LiveRound, number: int, house: House, rng: Random) -> LiveHand:
    if number > MOST_HANDS:
        raise DrillError(_("A live round has at most %(most)s hands. Start another.") % {"most": MOST_HANDS})
    keys = round.drills.split()
    drill = keyed_drill(keys[(number - 1) % len(keys)])
    return LiveHand(round=round, number=number, trap=drill.trap, deal=deal(drill, rng, house).to_json())


def from_set(round: LiveRound, quiz_set: QuizSet, house: House, rng: Random) -> list[LiveHand]:
    hands = hands_of(quiz_set, house, rng)
    if not 0 < len(hands) <= MOST_HANDS:
        raise DrillError(
            _("A live round takes 1 to %(most)s hands, and this quiz has %(hands)s.")
            % {"most": MOST_HANDS, "hands": len(hands)}
        )
    if quiz_set.shuffle:
        rng.shuffle(hands)
    return [
        LiveHand(round=round, number=number, deal=hand.question.to_json(), item=hand.item, note=hand.note)
        for number, hand in enumerate(hands, 1)
    ]


def variation(hand: LiveHand, rng: Random) -> LiveHand:
    """If it can, one that still tempts the class's commonest misread: that shows whether the lesson took."""
    misread, question = poll_of(hand).commonest, None
    for _try in range(_VARIATIONS_TRIED):
        if not (found := one_card_different(hand.question, rng)):
            break
        question = found
        if not misread or is_trap(question, misread):
            break
    if not question:
        raise DrillError(_("We found no one card that changes the answer to that hand."))
    trap = misread.slug if misread else hand.trap
    return LiveHand(
        round=hand.round, number=hand.number, is_variation=True, trap=trap, deal=question.to_json()
    )


def weak_spots(classroom: Classroom, house: House) -> list[Drill]:
    """Traps for the misreads that most students have taken lately, the commonest first."""
    students = roster(classroom)
    weights: Counter[str] = Counter()
    for totals in totals_by_user(tallies_of(students, Topic.MISREAD)).values():
        weights.update({each.misread.slug: _WEIGHTS.get(each.standing, 0) for each in standings(totals)})
    drills = []
    for slug, _weight in (+weights).most_common(MOST_MISREADS):
        # A look-alike would show the wall no misread. "One card different" gives the contrast.
        drill = focused_drill(slug, usual_game(slug, students))._replace(focused=False)
        with suppress(DrillError):
            drill.check(house)
            drills.append(drill)
    if not drills:
        raise DrillError(_("This class has shown no misread lately. Start a drill or a quiz instead."))
    return drills
