import factory
from django.utils import timezone

from poker_rules import GAMES, parse_cards
from trainer.accounts.models import User
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question, Seat
from trainer.practice.models import Answer, Mode
from trainer.practice.record.answers import record
from trainer.practice.record.pending import PendingQuestion, marked

PASSWORD = "a long test password"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    class Params:
        instructor = factory.Trait(is_instructor=True, is_staff=True)
        admin = factory.Trait(is_superuser=True, is_staff=True)

    username = factory.Sequence(lambda n: f"learner{n}")
    password = factory.django.Password(PASSWORD)


def question(game, kind, seats, board="", **more):
    """A question in the game's own notation, with " / " between seats or boards."""
    seats = tuple(Seat(parse_cards(cards)) for cards in seats.split("/"))
    boards = tuple(parse_cards(cards) for cards in board.split("/") if cards)
    return Question(GAMES[game], kind, seats, boards, **more)


# A split that tempts a learner to count a sixth card.
SPLIT = question("holdem", "winner", "Qh Jd / 4c 3d", "As Ad 9h 9c Ks")


class AnswerFactory(factory.Factory):
    """Marked, recorded and counted as a real answer is. The reply is right unless one is given."""

    class Meta:
        model = Answer

    user = factory.SubFactory(UserFactory)
    question = SPLIT
    reply = factory.LazyAttribute(lambda made: KINDS[made.question.kind].answer(made.question))
    ms = 2000
    at = factory.LazyFunction(timezone.now)
    first_try = True
    item = None

    @classmethod
    def _create(cls, model, user, question, reply, ms, at, first_try, item):
        asked = PendingQuestion(question, first_try, item).opened(owner=user.key, slot="factory")
        asked.save()
        answer = marked(asked, reply, ms, at, MasteryBar(), user=user, mode=Mode.DRILL)
        record(asked, answer, None)
        return answer
