from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from poker_rules import GAMES, Category, Contest, Game, Hand, Ranking
from poker_rules.phrases import Text, Words
from poker_rules.rankings import HIGH, SHORT_DECK
from trainer.drills.dealing.plans import Plan, spoiled
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

# The tasks that go wrong when a hand is seen as something it is not.
SEEING = frozenset({Task.NAME, Task.CHOOSE_CARDS, Task.COMPARE, Task.PAY_SIDE_BET})
COMPARING = frozenset({Task.COMPARE})
# Hands that lose to any straight or flush.
MODEST = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)

# Both rank five cards by the usual categories, though not in the same order.
FIVE_CARD_HIGHS = (HIGH, SHORT_DECK)

# Those that belong to some game on offer, so that no menu or report lists one that cannot come up.
MISREADS: dict[str, "Misread"] = {}


class Misread(Reader, ABC):
    """A reader with one wrong belief. Declaring a subclass with a slug is all it takes to add one."""

    slug: ClassVar[str]
    name: ClassVar[Text]
    # A whole sentence: "It looks as if you counted a sixth card."
    slip: ClassVar[Text]
    # A clause in the context "reason", which a conclusion follows: "Only five play", so this is a split.
    truth: ClassVar[Text]
    lesson: ClassVar[Text]
    # Each must name its own, so that none is ever blamed in a new ranking by default.
    rankings: ClassVar[tuple[Ranking, ...] | None] = ()
    tasks: ClassVar[frozenset[Task]]
    # How many other wrong answers it would explain too. Of several that match, the lowest is shown.
    # 0 is for a misread that gives an exact amount, which hardly ever matches by chance.
    breadth: ClassVar[int] = 1
    # How many separate cases the belief has. A learner may be wrong about one and right about the rest.
    cases: ClassVar[int] = 1

    def __init_subclass__(cls) -> None:
        if "slug" in vars(cls):
            if cls.rankings == ():
                raise TypeError(f'The misread "{cls.slug}" must say which rankings it belongs to.')
            misread = cls()
            if any(map(misread.contests, GAMES.values())):
                MISREADS[cls.slug] = misread

    def __str__(self) -> str:
        return self.name

    def contests(self, game: Game) -> list[Contest]:
        """Those of the game that it belongs to."""
        return [contest for contest in game.contests if self.belongs(game, contest)]

    def spoils(self, game: Game) -> frozenset[Task]:
        return self.tasks

    def slip_in(self, question: Question) -> Words:
        """The slip as it bears on this trap."""
        return self.slip

    def why(self, question: Question) -> Words:
        """The truth as it bears on this trap."""
        return self.truth

    def readers(self) -> Sequence[Reader]:
        """The forms that the belief takes, the commonest first."""
        return (self,)

    @abstractmethod
    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """A deal on which this reader often goes wrong in that contest. The dealer checks that it does."""

    def bait_for(self, case: int, rng: Random, game: Game, contest: Contest) -> Plan:
        """A bait for one of the cases, counted from 0."""
        return self.bait(rng, game, contest)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """A deal that resembles the bait, but where the tempting answer is right."""
        bait = self.bait(rng, game, contest)
        return bait._replace(first=spoiled(rng, bait.first), holds=lambda _: True)

    def misseen(self, question: Question) -> Hand:
        """The best of the hands that this reader sees as something else, in a contest that it misjudges."""
        asked = [each for each in self.contests(question.game) if question.contest in ("", each.name)]
        contests = [question.hands(contest) for contest in asked]
        contests.sort(key=lambda hands: self.winners(hands) == RIGHT.winners(hands))
        wrong = ([hand for hand in hands if self.value(hand) != hand.value] for hands in contests)
        return max(next(filter(None, wrong), contests[0]), key=lambda hand: hand.value)


class HighMisread(Misread):
    """Of the usual five-card high hand, whose values are strengths."""

    rankings: ClassVar[tuple[Ranking, ...]] = (HIGH,)


def read_as(hand: Hand, ranking: Ranking) -> Hand:
    """What the same cards make in another ranking."""
    return hand._replace(ranking=ranking, value=ranking.value(hand.cards))


def natural(game: Game) -> bool:
    return not game.wilds.cards
