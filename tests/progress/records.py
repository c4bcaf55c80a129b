"""A simulated learner's record, for tests and measurements that need a full page."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from tests.drills.learners import Learner
from tests.factories import AnswerFactory, question
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS

# The fields of a wrong answer that only a sixth card explains.
SIXTH_CARD = {"question": question("holdem", "winner", "Kc Jd / Kh 3d", "As Ad 9h 9c 2s"), "reply": "high 0"}

DRILLS = [
    Drill("holdem", "category"),
    Drill("holdem", "category", 3),
    Drill("holdem", "winner"),
    Drill("holdem", "winner", trap="sixth-card", focused=True),
    Drill("holdem", "best-five"),
    Drill("russian", "category"),
    Drill("russian", "bonus"),
    Drill("russian", "settle"),
    Drill("omaha-hilo", "low"),
    Drill("omaha-hilo", "pot"),
    Drill("omaha-hilo", "winner"),
    Drill("joker-wild", "category"),
]


def practise(user, days, hands_a_day):
    """The learner counts a sixth card, and otherwise grows surer and faster."""
    rng = Random(1)
    learner = Learner(rng, ())
    for back in reversed(range(days)):
        if back > 2 and rng.random() < 0.25:
            continue
        rust = back / days
        for _ in range(rng.randint(1 + hands_a_day // 3, hands_a_day)):
            dealt = deal(rng.choice(DRILLS), rng, House())
            kind = KINDS[dealt.kind]
            reply = kind.answer(dealt, MISREADS["sixth-card"])
            if rng.random() < 0.03 + 0.3 * rust:
                reply = learner.slip(dealt, reply)
            allowed = kind.seconds(dealt.game, len(dealt.seats), House().bar)
            ms = round(1000 * allowed * rng.uniform(0.5, 1.1) * (1 + rust))
            at = timezone.now() - timedelta(days=back)
            AnswerFactory(user=user, question=dealt, reply=reply, ms=ms, at=at)
