"""The English for the hands of any ranking. `wording` gives a ranking's own, or else a plain one."""

from enum import StrEnum

from poker_rules import words
from poker_rules.categories import Category, strength_of
from poker_rules.decisions import Decision, Step
from poker_rules.game import Game
from poker_rules.hands import Hand
from poker_rules.rankings import ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH, Ranking


class Wording:
    """True of any ranking, though not as a dealer would put it."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking

    def category_name(self, category: str) -> str:
        return words.sentence(category.replace("-", " "))

    def a_category(self, category: str) -> str:
        """The category within a sentence."""
        if category in list(Category):
            return words.a_category(Category(category))
        return f"{'an' if category[0] in 'ae' else 'a'} {category.replace('-', ' ')}"

    def a_hand(self, value: int) -> str:
        """The hand within a sentence."""
        return f"{self.a_category(self.ranking.category(value))}, {self.spell(value)}"

    def call(self, value: int) -> str:
        """The hand on its own."""
        name = self.category_name(self.ranking.category(value))
        return f"{name}, {self.spell(value)}" if value else name

    def spell(self, value: int) -> str:
        return words.spell(self.ranking.ranks(value))

    def say_decision(self, decision: Decision) -> str:
        step, place, better, worse, category, beaten = decision
        if step is Step.TIE:
            return f"Both play {words.spell(better)}, and suits never break a tie"
        if category and beaten and step is Step.CATEGORY:
            return words.sentence(f"{self.a_category(category)} beats {self.a_category(beaten)}")
        cards = f"the {words.rank_name(better[place])} beats the {words.rank_name(worse[place])}"
        return f"Both have {self.a_category(category)}; {cards}" if category else words.sentence(cards)


class HighWording(Wording):
    def a_hand(self, value: int) -> str:
        return words.a_hand(self._strength(value))

    def call(self, value: int) -> str:
        return words.call_high(self._strength(value))

    def say_decision(self, decision: Decision) -> str:
        return words.say_decision(decision)

    def _strength(self, value: int) -> int:
        return strength_of(Category(self.ranking.category(value)), self.ranking.ranks(value))


class LowWording(Wording):
    def a_hand(self, value: int) -> str:
        return self.spell(value)

    def call(self, value: int) -> str:
        """As in "Seven-five low" or "Pair of deuces, king-seven"."""
        category, ranks = self.ranking.category(value), self.ranking.ranks(value)
        if not isinstance(category, Category):
            return words.call_low(ranks)
        call = words.call_high(strength_of(category, ranks))
        kickers = "-".join(map(words.rank_name, ranks[category.size :][:2]))
        return f"{call}, {kickers}" if kickers else call

    def say_decision(self, decision: Decision) -> str:
        step, place, better, worse, category, beaten = decision
        if category is None or beaten is None or step is Step.TIE:
            return words.say_decision(decision._replace(better_category=None, worse_category=None))
        if step is Step.CATEGORY:
            return f"In a low, {self._any(category)} beats {self.a_category(beaten)}"
        if step is Step.RANK:
            groups = f"{words.plural(better[place])} are lower than {words.plural(worse[place])}"
            return f"Both have {self.a_category(category)}; {groups}"
        both = words.a_hand(strength_of(Category(category), better))
        cards = f"the {words.rank_name(better[place])} is lower than the {words.rank_name(worse[place])}"
        return f"Both have {both}; at the first card that differs, {cards}"

    def _any(self, category: StrEnum) -> str:
        return self.a_category(category) if isinstance(category, Category) else "any unpaired hand"


_WORDINGS = {HIGH.slug: HighWording, ACE_TO_FIVE.slug: LowWording, EIGHT_OR_BETTER.slug: LowWording}


def wording(ranking: Ranking) -> Wording:
    return _WORDINGS.get(ranking.slug, Wording)(ranking)


def call(hand: Hand) -> str:
    """As in "Kings full of fours", "Seven-six low" or "No low"."""
    return wording(hand.ranking).call(hand.value)


def a_hand(hand: Hand) -> str:
    """As in "a pair of kings" or "7-6-4-2-A"."""
    return wording(hand.ranking).a_hand(hand.value)


def a_category(hand: Hand) -> str:
    """As in "a flush" or "a seven low"."""
    return wording(hand.ranking).a_category(hand.category)


def board_names(game: Game) -> list[str]:
    """One board is "Board". Each of several goes by its first contest, as in "Top board"."""
    if game.boards < 2:
        return ["Board"] * game.boards
    firsts = (next(each for each in game.contests if each.board == place) for place in range(game.boards))
    return [words.sentence(f"{contest.name} board") for contest in firsts]
