"""A simulated dealer, who pushes the pots or settles the bets, and is sometimes wrong."""

from collections.abc import Collection, Mapping
from math import ceil
from random import Random
from typing import NamedTuple

from poker_rules.phrases import Phrase, Plural, Text, Words
from trainer.drills.coach.habits import Standing, standings
from trainer.drills.coach.tallies import Key, Total
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.diagnosis import misreads_of
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, Kind, skills
from trainer.drills.kinds.settle import Settle
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.narration.boxes import BONUS_ON_FIVE
from trainer.drills.narration.sentences import NOTHING, paragraph
from trainer.drills.question import Question
from trainer.drills.reader import Task
from trainer.drills.settling import nets_in, spots_of

_WRONG = 0.5
# How often the hand is dealt for one of the learner's own misreads, if any can show.
_OWN = 0.7
# There are few misreads about money and many about hands, and a dealer makes both sorts.
_MONEY_WEIGHT = 4

Skill = tuple[str, str]


# The dealer plays these kinds, and every kind that settles bets.
_POTS = ("pot", "all-in")


class Push(NamedTuple):
    question: Question
    # What the dealer does, as a reply of the question's kind.
    reply: str
    # The slug of the misread that the hand tempts, whether or not the dealer falls for it.
    misread: str


def pushed_in(games: Collection[str]) -> list[Skill]:
    """The drills of these games that the dealer plays."""
    played = ((game, kind) for game, kind in skills() if kind.slug in _POTS or isinstance(kind, Settle))
    return [(game.slug, kind.slug) for game, kind in played if game.slug in games]


def chips_at_seats(reply: str) -> tuple[int, ...]:
    """Of a pot."""
    return tuple(map(int, reply.split()))


def cost(question: Question, reply: str) -> int:
    """The chips that this reply leaves in the wrong place. One that is moved between seats counts once."""
    right = KINDS[question.kind].answer(question)
    if spots_of(question):
        # Each bet is between its player and the house, so one slip does not make up for another.
        nets = zip(nets_in(question, reply), nets_in(question, right), strict=True)
        return ceil(sum(abs(paid - owed) for paid, owed in nets))
    gaps = [paid - owed for paid, owed in zip(chips_at_seats(reply), chips_at_seats(right), strict=True)]
    return max(sum(gap for gap in gaps if gap > 0), -sum(gap for gap in gaps if gap < 0))


def choose_trap(games: Collection[str], totals: Mapping[Key, Total], rng: Random) -> tuple[Skill, Misread]:
    """Most often a misread that the learner has been making."""
    drills = {skill: found for skill in pushed_in(games) if (found := misreads_of(*skill))}
    own = [
        each
        for each in standings(totals)
        if each.taken
        and each.standing is not Standing.CLEAR
        and any(each.misread in found for found in drills.values())
    ]
    if own and rng.random() < _OWN:
        misread = rng.choices(own, [each.weight for each in own])[0].misread
        return rng.choice([skill for skill, found in drills.items() if misread in found]), misread
    skill = rng.choice(list(drills))
    weights = [1 if Task.COMPARE in each.tasks else _MONEY_WEIGHT for each in drills[skill]]
    return skill, rng.choices(drills[skill], weights)[0]


def deal_push(drill: Drill, rng: Random, house: House) -> Push:
    """The drill names a trap. The coin is tossed after the deal, so the cards say nothing of the dealer."""
    question, kind = deal(drill, rng, house), KINDS[drill.kind]
    replies = [kind.answer(question, reader) for reader in MISREADS[drill.trap].readers()]
    wrong = [reply for reply in replies if not kind.is_right(question, reply)]
    return Push(question, rng.choice(wrong) if rng.random() < _WRONG else kind.answer(question), drill.trap)


def push_terms(question: Question) -> Words:
    """What is needed to judge a push. The kind's own terms would also speak of its controls."""
    if spots_of(question):
        return BONUS_ON_FIVE if any(map(question.bought, question.boxes)) else NOTHING
    bets = Phrase("Any uncalled bet is included. The smallest chip is {chip:amount}.", chip=question.chip)
    return paragraph([bets if question.has_bets else NOTHING, Kind.terms(KINDS[question.kind], question)])


def say_push(question: Question, pushed: str, misread: str, given: str) -> Words:
    """Once the hand is answered: whether the dealer was right, and what the `given` reply would cost."""
    kind, chips = KINDS[question.kind], cost(question, given)
    dealer: Words = Text("The dealer was right.")
    if not kind.is_right(question, pushed):
        dealer = Phrase("The dealer was wrong: {misread}.", misread=MISREADS[misread])
        if given != pushed:
            dealer = paragraph([dealer, _what_was_done(question, pushed)])
    lost = Plural(
        "This miss would have cost {count:amount} chip.",
        "This miss would have cost {count:amount} chips.",
        count=chips,
    )
    return paragraph([dealer, lost if chips else NOTHING])


def _what_was_done(question: Question, pushed: str) -> Phrase:
    said = KINDS[question.kind].say(question, pushed)
    if spots_of(question):
        return Phrase("The settlement was: {settlement}.", settlement=said)
    return Phrase("The push was: {push}.", push=said)
