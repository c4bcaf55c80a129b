"""Facts put into words. `language` says them in any language; these functions are shortcuts for English."""

from poker_rules.cards import Card
from poker_rules.categories import Category, Ranks
from poker_rules.decisions import Decision
from poker_rules.hands import StandIn
from poker_rules.rankings import ACE_TO_FIVE, HIGH
from poker_rules.words import english
from poker_rules.words.deciding import decided
from poker_rules.words.facts import Combination, HandValue, Rank, Spelled
from poker_rules.words.language import ENGLISH
from poker_rules.words.table import plays_as


def sentence(text: str) -> str:
    """The text with a capital first letter, and the rest untouched."""
    return english.capital(text)


def rank_name(rank: int) -> str:
    return ENGLISH.say(Rank(rank))


def plural(rank: int) -> str:
    return ENGLISH.say(Rank(rank), "plural")


def spell(ranks: Ranks) -> str:
    """As in "7-6-4-2-A"."""
    return ENGLISH.say(Spelled(ranks))


def card_name(card: Card) -> str:
    return ENGLISH.say(card)


def category_name(category: Category) -> str:
    return ENGLISH.say(Combination(category))


def a_category(category: Category) -> str:
    """As in "a flush", "two pair": the category within a sentence."""
    return ENGLISH.say(Combination(category), "")


def a_hand(strength: int) -> str:
    """As in "a pair of kings", "kings full of fours": the hand within a sentence."""
    return ENGLISH.say(HandValue(HIGH, strength), "")


def call_high(strength: int) -> str:
    """As in "Kings full of fours"."""
    return ENGLISH.say(HandValue(HIGH, strength))


def call_low(low: Ranks | None) -> str:
    """As in "Seven-six low"."""
    return english.capital(english.unpaired_low(low or ()))


def say_stand_in(stand_in: StandIn) -> str:
    return str(plays_as(stand_in))


def say_decision(decision: Decision) -> str:
    """Of two high hands, or two unpaired lows."""
    return str(decided(HIGH if decision.better_category else ACE_TO_FIVE, decision))
