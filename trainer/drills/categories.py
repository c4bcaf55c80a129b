"""The keys under which categories are stored and tallied, which keep one ranking's flush from another's."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from poker_rules import GAMES, Ranking
from poker_rules.phrases import Phrase, Text
from poker_rules.rankings import HIGH
from poker_rules.words.facts import Combination
from trainer.drills.question import Question

_RANKINGS = {
    "ace-to-five": Text("ace-to-five", "ranking"),
    "deuce-to-seven": Text("deuce-to-seven", "ranking"),
    "short-deck": Text("short deck", "ranking"),
    "three-card": Text("three-card", "ranking"),
    "badugi": Text("badugi", "ranking"),
    "badugi-ace-high": Text("badugi, ace high", "ranking"),
}


class RankedCategory(NamedTuple):
    ranking: Ranking
    category: StrEnum

    @property
    def key(self) -> str:
        """As in "ace-to-five/pair". A high hand's is the category's slug alone."""
        return (
            str(self.category) if self.ranking.slug == HIGH.slug else f"{self.ranking.slug}/{self.category}"
        )

    @property
    def name(self) -> Phrase:
        if self.ranking.slug == HIGH.slug:
            return category_name(self.category)
        return Phrase(
            "{category:name} ({ranking})",
            category=self.category,
            ranking=_RANKINGS.get(self.ranking.slug, self.ranking.slug),
        )


@lru_cache(maxsize=256)
def category_name(slug: str) -> Phrase:
    return Phrase("{category:name}", category=Combination(slug))


def best_category(question: Question) -> RankedCategory:
    """Of the best hand dealt in the contest that the question names, or else in the game's first."""
    contests = question.game.contests
    contest = next((each for each in contests if each.name == question.contest), contests[0])
    best = max(question.hands(contest), key=lambda hand: hand.value)
    return RankedCategory(best.contest.ranking, best.category)


def categories_by_key() -> dict[str, RankedCategory]:
    """Every one that an answer can be counted under, ranking by ranking and the worst first."""
    contests = [contest for game in GAMES.values() for contest in game.contests]
    rankings = dict.fromkeys(contest.ranking for contest in contests if not contest.ranking.qualifier)
    found = [RankedCategory(ranking, category) for ranking in rankings for category in ranking.categories]
    return {each.key: each for each in found}
