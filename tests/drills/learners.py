"""Simulated learners, who practise through the real choosing, dealing, marking and tallies."""

import re
from collections import deque
from datetime import date
from fractions import Fraction
from itertools import islice

from poker_rules import GAMES
from tests.drills.helpers import SKILLS, shuffled
from trainer.drills.categories import best_category
from trainer.drills.coach.choosing import choose
from trainer.drills.coach.habits import habits
from trainer.drills.coach.tallies import Try, count
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.dealing.variations import disguise
from trainer.drills.diagnosis import mark, misreads_of
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.kinds.betting import BettingKind
from trainer.drills.reader import RIGHT

SLIPS = 0.05
# A missed hand falls due about a minute later.
DUE_AFTER = 10


class Learner:
    """Holds at most one misread, in one of its forms, and now and then slips."""

    def __init__(self, rng, games, misread=None, slips=SLIPS, unlucky=False):
        self.rng, self.games, self.misread, self.slips = rng, games, misread, slips
        # An unlucky learner's slips are some misread's answer whenever they can be.
        self.unlucky = unlucky
        self.reader = misread and rng.choice(misread.readers())
        self.house, self.totals, self.number, self.missed = House(), {}, 0, deque()

    def train(self):
        """Answer what Train deals, and return the drill: None for a review."""
        due = bool(self.missed) and self.missed[0][0] <= self.number
        drill = choose(self.totals, self.games, due, self.house.bar, self.rng, self.house)
        if drill:
            self.answer(deal(drill, self.rng, self.house))
        else:
            self.answer(disguise(self.missed.popleft()[1], self.rng), first_try=False)
        return drill

    def shuffle(self):
        """Answer a plain shuffle, in any skill of the learner's games."""
        game, kind = self.rng.choice([skill for skill in SKILLS if skill[0] in self.games])
        if isinstance(KINDS[kind], BettingKind):
            # A shuffle lays no chips, so those are dealt as usual.
            self.answer(reshuffled(deal(Drill(game, kind), self.rng, self.house), self.rng))
        else:
            self.answer(shuffled(game, kind, KINDS[kind].seat_count(self.rng, GAMES[game], 2), self.rng))

    def habits(self):
        return [each.misread for each in habits(self.totals)]

    def slip_rate(self, question):
        return self.slips

    def pace(self, question):
        return 0.8

    def answer(self, question, first_try=True):
        kind, seats = KINDS[question.kind], len(question.seats)
        astray = self.misread and self.misread.contests(kind.as_played(question.game))
        reply = kind.answer(question, self.reader if astray else RIGHT)
        if self.rng.random() < self.slip_rate(question):
            reply = self.slip(question, reply)
        right, _, traps, misreads = mark(question, reply)
        ms = round(1000 * self.pace(question) * kind.seconds(question.game, seats, self.house.bar))
        category = best_category(question).key if question.holdings else ""
        self.number += 1
        asked = question.game.slug, kind.slug, question.level, seats
        given = first_try, right, ms, category, reply, traps, misreads
        count(self.totals, Try(self.number, date(2026, 1, 1), *asked, *given))
        if not right:
            self.missed.append((self.number + DUE_AFTER, question))

    def slip(self, question, meant):
        """Any other reply than the one that was meant."""
        kind, rng = KINDS[question.kind], self.rng
        replies = []
        if self.unlucky:
            misreads = misreads_of(question.game.slug, kind.slug)
            replies = [kind.answer(question, reader) for each in misreads for reader in each.readers()]
            rng.shuffle(replies)
        meaning = kind.meaning(question, meant)
        replies += [_SLIPS.get(kind.slug, _any_number)(question, meant, rng) for _ in range(10)]
        return next((reply for reply in replies if kind.meaning(question, reply) != meaning), meant)


def reshuffled(question, rng):
    """The same table, with every card from a plain shuffle."""
    count = sum(map(len, (*question.holes, *question.boards)))
    deck = iter(rng.sample(question.game.deck, count))
    seats = [seat._replace(cards=tuple(islice(deck, len(seat.cards)))) for seat in question.seats]
    return question.with_cards(seats, [tuple(islice(deck, len(board))) for board in question.boards])


def _any_cards(question, meant, rng):
    kind, (holding,) = KINDS[question.kind], question.holdings
    ranking = kind.contest(question).ranking
    if ranking.qualifier and rng.random() < 0.5:
        return "no low"
    cards = rng.sample(holding.cards, rng.randint(ranking.fewest, ranking.size))
    return kind.parse(question, " ".join(map(str, cards)))


def _any_seats(question, rng):
    return " ".join(map(str, sorted(rng.sample(range(len(question.seats)), rng.choice((1, 1, 2))))))


def _any_winners(question, meant, rng):
    parts = meant.split(", ")
    place = rng.randrange(len(parts))
    name, ranking, _, _ = question.game.contests[place]
    nobody = ranking.qualifier and rng.random() < 0.5
    parts[place] = f"no {name}" if nobody else f"{name} {_any_seats(question, rng)}"
    return ", ".join(parts)


def _any_shares(question, meant, rng):
    shares = list(map(int, meant.split()))
    giver = shares.index(max(shares))
    moved = rng.choice((1, shares[giver] // 2, shares[giver]))
    shares[giver] -= moved
    shares[rng.randrange(len(shares))] += moved
    return " ".join(map(str, shares))


def _any_amount(question, meant, rng):
    return str(max(0, Fraction(meant) + rng.choice((-1, 1)) * rng.choice((question.stake, 10, 100))))


def _any_settlement(question, meant, rng):
    parts = meant.split(", ")
    place = rng.randrange(len(parts))
    parts[place] = rng.choice(("loses", "pushes", str(question.stake)) if place else ("yes", "no"))
    return ", ".join(parts)


def _any_number(question, meant, rng):
    """For a kind with no slip of its own: one of the reply's numbers is out by a chip or more."""
    start, end = rng.choice([number.span() for number in re.finditer(r"\d+", meant)])
    return f"{meant[:start]}{int(meant[start:end]) + rng.choice((1, 5, 25))}{meant[end:]}"


_SLIPS = {
    "category": lambda question, meant, rng: str(
        rng.choice(question.game.categories_in(KINDS["category"].contest(question)))
    ),
    "best-five": _any_cards,
    "winner": _any_winners,
    "low": _any_cards,
    "pot": _any_shares,
    "bonus": _any_amount,
    "insurance-limit": _any_amount,
} | dict.fromkeys(("settle", "insurance", "bought-game", "maximum-payout"), _any_settlement)
