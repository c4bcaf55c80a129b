"""The commonest slip at a mixed table: reading a hand by the rules of the game before."""

from collections.abc import Callable
from itertools import chain, combinations

from poker_rules import Cards, Contest, Game, Ranking, Rules
from poker_rules.card_rules import ANY_CARDS
from poker_rules.hands import Hand, read_hand
from poker_rules.phrases import Phrase
from poker_rules.rankings import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH
from poker_rules.showdowns import Seats, Winners
from trainer.drills.diagnosis import misreads_of
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import Misread
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader


def _ranked(*rankings: Ranking) -> Callable[[Contest], bool]:
    return lambda contest: contest.ranking in rankings


# Each of these misreads is the truth in some contests, so a game that has one leaves it behind.
TRUE_IN: dict[str, Callable[[Contest], bool]] = {
    "omaha-any-five": lambda contest: not contest.rule.exact,
    "low-needs-eight": _ranked(EIGHT_OR_BETTER),
    "low-nine": _ranked(ACE_TO_FIVE),
    "low-ace-high": _ranked(DEUCE_TO_SEVEN),
    "low-broken": _ranked(DEUCE_TO_SEVEN),
    "deuce-ace-low": _ranked(ACE_TO_FIVE, EIGHT_OR_BETTER),
    "deuce-straight-ignored": _ranked(ACE_TO_FIVE, EIGHT_OR_BETTER),
    "deuce-flush-ignored": _ranked(ACE_TO_FIVE, EIGHT_OR_BETTER),
    "badeucy-ace-low": _ranked(BADUGI),
    "short-full-house": _ranked(HIGH),
    "short-wheel-missed": _ranked(HIGH),
}


class _Decided(Reader):
    """A reader who has already made up their mind who wins."""

    def __init__(self, winners: Winners) -> None:
        self._winners = winners

    def showdown(self, question: Question) -> Winners:
        return self._winners


def carried_answer(question: Question, before: Game) -> str | None:
    """The wrong reply that the rules of the game before give, if they can read these cards and differ."""
    winners = _carried_winners(question, before)
    if winners is None or winners == question.winners:
        return None
    return KINDS[question.kind].answer(question, _Decided(winners))


def left_behind(before: Game, game: Game, kind: str) -> list[Misread]:
    """The misreads of a drill that were the truth in the game before."""
    possible = [misread for misread in misreads_of(game.slug, kind) if misread.slug in TRUE_IN]
    return [misread for misread in possible if any(map(TRUE_IN[misread.slug], before.contests))]


def carried_misreads(question: Question, before: Game) -> list[Misread]:
    """The misreads that go wrong here in the same way as the game before, in some contest."""
    wrong = (_carried_winners(question, before) or {}).items() - question.winners.items()
    return [
        misread
        for misread in left_behind(before, question.game, question.kind)
        if any(wrong & reader.showdown(question).items() for reader in misread.readers())
    ]


def say_carried(question: Question, before: Game) -> Phrase:
    return Phrase(
        "That is right by the rules of {before}, the game before. This hand is {game}.",
        before=before,
        game=question.game,
    )


def _carried_winners(question: Question, before: Game) -> Winners | None:
    """Who is paid under the old rules, told in the contests of the new game."""
    if not before.cards.issuperset(chain(*question.holes, *question.boards)):
        return None
    old: Winners = {}
    for contest in before.contests:
        board = question.boards[min(contest.board, len(question.boards) - 1)] if question.boards else ()
        if min(map(len, question.holes)) + len(board) < contest.ranking.size:
            return None
        hands = [_old_hand(before, contest, hole, board, question.rules) for hole in question.holes]
        old[contest.name] = RIGHT.winners(hands)
    paid: Seats = tuple(sorted(set(chain(*old.values()))))
    if not question.game.is_split:
        return {question.game.contests[0].name: paid}
    # A half that the old game gives to nobody goes to the same seats, unless it may go unclaimed.
    return {
        contest.name: old.get(contest.name) or (() if contest.ranking.qualifier else paid)
        for contest in question.game.contests
    }


def _old_hand(before: Game, contest: Contest, hole: Cards, board: Cards, rules: Rules) -> Hand:
    if contest.rule.exact and board:
        return read_hand(before, contest, hole, board, rules)
    # The new game may deal more cards than the old ranking can choose among at once.
    cards, contest = hole + board, contest._replace(rule=ANY_CARDS)
    pools = combinations(cards, min(len(cards), contest.ranking.most_cards))
    return max((read_hand(before, contest, pool, (), rules) for pool in pools), key=lambda hand: hand.value)
