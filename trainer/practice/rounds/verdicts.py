"""Whether a round meets the standard that it was set against."""

from trainer.drills.coach.assessment import Assessment, assess
from trainer.drills.coach.standards import FrozenStandard
from trainer.practice.models import Round


def assessment_of(round: Round) -> Assessment:
    """It reads that round's answers alone. Lists of rounds go by `Round.met`."""
    assert round.standard
    answers = round.answer_set.only("round", "game", "kind", "level", "seats", "correct", "ms")
    unanswered = [asked.question for asked in round.openquestion_set.all()]
    return assess(FrozenStandard.from_json(round.standard), answers, unanswered)
