"""Drills, and dealing them to order."""

from fractions import Fraction
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

from poker_rules import DEFAULT_TABLES, GAMES, Contest, PayTable, PokerError, Rules
from poker_rules.phrases import Phrase, Plural, Text
from poker_rules.rules import ROUND_SETTINGS
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.plans import Plan
from trainer.drills.dealing.pots import PotSearch
from trainer.drills.dealing.search import Search
from trainer.drills.dealing.stakes import Wish, legal_stakes
from trainer.drills.diagnosis import is_trap, misreads_of, spoilt_contests
from trainer.drills.house import DEFAULT_HOUSE, House, StakeRange
from trainer.drills.kinds import KINDS, count_chips
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.misreads.pots import BettingMisread
from trainer.drills.question import LEVELS, Question
from trainer.drills.reader import Task

# A trap that was asked for gets so many tries that, at the hit rate which `check` demands, one is
# always found. A deal that is merely preferred gets a few, and then another is dealt instead.
TRIES, _TRIES_IF_PREFERRED = 1500, 40
# Under edited pay tables, a trap is on offer if this many trial deals each succeed in so many tries.
_TRIALS, _TRIES_ON_TRIAL = 8, 30
# The share of ordinary deals, at each level, that are some misread's trap or its look-alike.
_TRAPS = (0.0, 0.1, 0.2)
# A low is harder to read than a high hand, so a split game's deals are planned around it more often.
_LOW_WEIGHT = 7 / 3
# The share of a focused drill where the tempting answer is right.
LOOKALIKES = 0.4


class DrillError(PokerError):
    """A drill that does not exist, or that cannot be dealt under the house rules."""


class Drill(NamedTuple):
    game: str
    kind: str
    level: int = 2
    # A misread's slug: every deal is its trap, or if `focused`, its trap or a look-alike.
    trap: str = ""
    focused: bool = False
    seats: int = 0
    # Which case of the misread the traps are about; None for any.
    case: int | None = None

    def check(self, house: House = DEFAULT_HOUSE) -> None:
        """Raise a DrillError unless `deal` can deal this in that house."""
        if self.game not in GAMES:
            raise DrillError(Phrase('There is no game called "{game}".', game=self.game))
        game, kind = GAMES[self.game], KINDS.get(self.kind)
        if kind is None or not (kind.offered(game) or (game, kind) == count_chips.SKILL):
            raise DrillError(Phrase('{game} has no "{kind}" questions.', game=game, kind=self.kind))
        if self.level not in LEVELS:
            raise DrillError(Text("The level is 1, 2 or 3."))
        if self.trap and self.trap not in MISREADS:
            raise DrillError(Phrase('There is no misread called "{misread}".', misread=self.trap))
        if self.trap and MISREADS[self.trap] not in misreads_of(self.game, self.kind):
            raise DrillError(
                Phrase(
                    '"{misread}" cannot come up in "{kind}" questions of {game}.',
                    misread=MISREADS[self.trap],
                    kind=kind,
                    game=game,
                )
            )
        if self.seats and self.seats not in kind.seat_range(game):
            raise DrillError(
                Plural(
                    '"{kind}" questions of {game} cannot have {count} seat.',
                    '"{kind}" questions of {game} cannot have {count} seats.',
                    count=self.seats,
                    kind=kind,
                    game=game,
                )
            )
        if self.case is not None and not (self.trap and self.case in range(MISREADS[self.trap].cases)):
            raise DrillError(Phrase("This drill has no case {case}.", case=self.case))
        if game.casino and kind.stake_name:
            if not legal_stakes(house.stakes):
                raise DrillError(
                    Text("The house rules allow no stake: none between the limits fits the step.")
                )
            slugs = game.casino.bet_tables + game.casino.side_bet_tables
            tables = [house.rules.tables[slug] for slug in slugs]
            edited = tuple(_frozen(table) for table in tables if table != DEFAULT_TABLES[table.slug])
            settings = tuple(
                (name, value) for name in ROUND_SETTINGS if (value := getattr(house.rules, name))
            )
            trap = self._replace(focused=False)
            if self.trap and (edited or settings) and not _on_offer(trap, edited, settings, house.stakes):
                raise DrillError(
                    Phrase(
                        'With the pay tables in force, "{misread}" hardly ever changes what is paid '
                        "in {game}, so it cannot be drilled here.",
                        misread=MISREADS[self.trap],
                        game=game,
                    )
                )


def deal(drill: Drill, rng: Random, house: House) -> Question:
    drill.check(house)
    if drill.kind == count_chips.KIND.slug:
        return count_chips.deal(drill.level, rng)
    search = _search(drill, rng, house)
    if drill.trap:
        lookalike = drill.focused and rng.random() < LOOKALIKES
        question = _lookalike(search, drill.trap) if lookalike else None
        question = question or _trap(search, drill.trap, TRIES, drill.case)
    else:
        question = (
            _ordinary(search)
            or _ordinary(search)
            or _suited(search).run(search.game.contests[0], lambda: Plan([]), TRIES)
            or _best_hand(search)
        )
    if question is None:
        raise DrillError(
            Phrase('No "{kind}" question of {game} came up. Try again.', kind=search.kind, game=search.game)
        )
    return question


def _search(drill: Drill, rng: Random, house: House) -> Search:
    return Search(GAMES[drill.game], KINDS[drill.kind], drill.level, drill.seats, rng, house)


def _suited(search: Search, misread: Misread | None = None, trap: bool = True) -> Search | PotSearch:
    """Where there are pots, a search that also lays chips for that misread's trap or look-alike."""
    if not search.kind.tasks & {Task.DIVIDE, Task.BUILD_POTS}:
        return search
    wish = misread.wish(trap) if isinstance(misread, BettingMisread) else Wish()
    if misread and Task.COMPARE in misread.spoils(search.played):
        return PotSearch(search, wish, lambda showdown: is_trap(showdown, misread) is trap)
    return PotSearch(search, wish)


def _trap(search: Search, slug: str, tries: int, case: int | None = None) -> Question | None:
    misread = MISREADS[slug]
    bait = misread.bait if case is None else partial(misread.bait_for, case)
    contest = _contest_for(search, misread)
    order = partial(bait, search.rng, search.played, contest)
    return _suited(search, misread).run(contest, order, tries, partial(is_trap, misread=misread))


def _lookalike(search: Search, slug: str) -> Question | None:
    misread = MISREADS[slug]
    contest = _contest_for(search, misread)
    order = partial(misread.lookalike, search.rng, search.played, contest)
    suited = _suited(search, misread, trap=False)
    return suited.run(contest, order, _TRIES_IF_PREFERRED, lambda question: not is_trap(question, misread))


def _contest_for(search: Search, misread: Misread) -> Contest:
    return search.rng.choice(spoilt_contests(search.played, search.kind, misread))


def _ordinary(search: Search) -> Question | None:
    rng, misreads = search.rng, misreads_of(search.game.slug, search.kind.slug)
    if misreads and rng.random() < _TRAPS[search.level - 1]:
        slug = rng.choice(misreads).slug
        # A look-alike is as likely as its trap, so that neither answer becomes a good guess.
        return _lookalike(search, slug) if rng.random() < 0.5 else _trap(search, slug, _TRIES_IF_PREFERRED)
    contests = search.kind.contests(search.played)
    (contest,) = rng.choices(contests, [_LOW_WEIGHT if each.ranking.low else 1 for each in contests])
    order = search.kind.order(planner_for(rng, search.played, contest), search.level)
    return _suited(search).run(contest, order, _TRIES_IF_PREFERRED)


def _best_hand(search: Search) -> Question | None:
    """An edited pay table may leave no lesser hand that can be insured."""
    if not search.game.casino:
        return None
    contest, best = search.played.contests[0], search.played.categories[-1]
    planner = planner_for(search.rng, search.played, contest)
    return search.run(contest, lambda: Plan(planner.made(best), either_seat=False), _TRIES_IF_PREFERRED)


_Table = tuple[str, tuple[tuple[str, Fraction], ...], Fraction]


def _frozen(table: PayTable) -> _Table:
    return table.slug, tuple(table.odds.items()), table.otherwise


@lru_cache(maxsize=1024)
def _on_offer(
    drill: Drill, edited: tuple[_Table, ...], settings: tuple[tuple[str, Any], ...], stakes: StakeRange
) -> bool:
    """Tried rather than reasoned, so that a new misread needs no rule for it. The seed keeps it steady."""
    tables = {slug: PayTable(slug, slug, dict(odds), otherwise) for slug, odds, otherwise in edited}
    search = _search(
        drill, Random(0), House(Rules(tables={**DEFAULT_TABLES, **tables}, **dict(settings)), stakes)
    )
    return all(_trap(search, drill.trap, _TRIES_ON_TRIAL, drill.case) for _ in range(_TRIALS))
