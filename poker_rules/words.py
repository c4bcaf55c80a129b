"""The English for cards, hands and what decided between them, as a dealer would say it."""

from poker_rules.cards import ACE, JOKER, LOW_ACE, Card
from poker_rules.categories import Category, Ranks, category_of, ranks_of
from poker_rules.decisions import Decision, Step
from poker_rules.hands import StandIn

_RANKS = "- ace deuce three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_LETTERS = "- A 2 3 4 5 6 7 8 9 10 J Q K A".split()  # noqa: SIM905
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_WHEEL = (5, 4, 3, 2, LOW_ACE)

# {0} is the first rank and {1} the second group's, in the singular; {2} and {3} are their plurals.
_CALLS = {
    Category.HIGH_CARD: "{0} high",
    Category.PAIR: "a pair of {2}",
    Category.TWO_PAIR: "{2} and {3}",
    Category.THREE_OF_A_KIND: "three {2}",
    Category.STRAIGHT: "{a} {0}-high straight",
    Category.FLUSH: "{a} {0}-high flush",
    Category.FULL_HOUSE: "{2} full of {3}",
    Category.FOUR_OF_A_KIND: "four {2}",
    Category.STRAIGHT_FLUSH: "{a} {0}-high straight flush",
    Category.ROYAL_FLUSH: "a royal flush",
    Category.FIVE_OF_A_KIND: "five {2}",
}


def sentence(text: str) -> str:
    """The text with a capital first letter, and the rest untouched."""
    return text[:1].upper() + text[1:]


def rank_name(rank: int) -> str:
    return _RANKS[rank]


def plural(rank: int) -> str:
    return "sixes" if rank == 6 else _RANKS[rank] + "s"


def spell(ranks: Ranks) -> str:
    """As in "7-6-4-2-A"."""
    return "-".join(_LETTERS[rank] for rank in ranks)


def card_name(card: Card) -> str:
    return "joker" if card is JOKER else f"{_RANKS[card.rank]} of {_SUITS[card.suit]}"


def category_name(category: Category) -> str:
    return sentence(category.replace("-", " "))


def a_category(category: Category) -> str:
    """As in "a flush", "two pair": the category within a sentence."""
    name = category.replace("-", " ")
    return name if category is Category.TWO_PAIR or name.endswith(("kind", "card")) else f"a {name}"


def a_hand(strength: int) -> str:
    """As in "a pair of kings", "kings full of fours": the hand within a sentence."""
    return _phrase(category_of(strength), ranks_of(strength))


def call_high(strength: int) -> str:
    """As in "Kings full of fours"."""
    prefix = "two pair, " if category_of(strength) is Category.TWO_PAIR else ""
    return sentence(prefix + a_hand(strength).removeprefix("a ").removeprefix("an "))


def call_low(low: Ranks | None) -> str:
    """As in "Seven-six low"."""
    if not low:
        return "No low"
    return sentence(_names(low[:2]) + " low") + (", the wheel" if low == _WHEEL else "")


def say_stand_in(stand_in: StandIn) -> str:
    wild, rank, suit = stand_in
    if rank == wild.rank and suit in ("", wild.suit):
        return f"The {card_name(wild)} plays as itself"
    card = f"the {_RANKS[rank]} of {_SUITS[suit]}" if suit else f"{_a(rank)} {_RANKS[rank]}"
    return f"The {card_name(wild)} plays as {card}"


def say_decision(decision: Decision) -> str:
    """As in "Both have kings and sixes; the queen kicker beats the nine"."""
    step, place, better, worse, category, beaten = decision
    if not isinstance(category, Category) or not isinstance(beaten, Category):
        return _say_low(decision)
    if step is Step.CATEGORY:
        return sentence(f"{a_category(category)} beats {a_category(beaten)}")
    if step is Step.TIE:
        return f"Both play {spell(better)}, and suits never break a tie"
    high, low = better[place], worse[place]
    if step is Step.RANK:
        return _say_rank(category, place, better[0], high, low)
    cards = f"the {_RANKS[high]} beats the {_RANKS[low]}"
    if category is Category.FLUSH:
        start = (
            f"Both have {_phrase(category, better)}"
            if place == 1
            else f"Both flushes start {spell(better[:place])}"
        )
        return f"{start}; next, {cards}"
    if category is Category.HIGH_CARD:
        return f"Both have {_names(better[:place])} high; next, {cards}"
    equal = better[category.size : place]
    also = "" if not equal else f" with {_a(equal[0]) + ' ' if len(equal) == 1 else ''}{_names(equal)}"
    return f"Both have {_phrase(category, better)}{also}; the {_RANKS[high]} kicker beats the {_RANKS[low]}"


def _say_rank(category: Category, place: int, first: int, high: int, low: int) -> str:
    groups = f"{plural(high)} beat {plural(low)}"
    tops = f"{_RANKS[high]} high beats {_RANKS[low]} high"
    both = f"Both have {a_category(category)}"
    match category:
        case Category.HIGH_CARD:
            return f"Neither has a pair; {tops}"
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH if low == 5:
            return f"{both}; {tops}, since the ace plays low in the wheel"
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH | Category.FLUSH:
            return f"{both}; {tops}"
        case Category.TWO_PAIR if place:
            return f"Both have {plural(first)} up; for the second pair, {groups}"
        case Category.TWO_PAIR:
            return f"{both}; the top pair decides, and {groups}"
        case Category.FULL_HOUSE if place:
            return f"Both have {plural(first)} full; the pair decides, and {groups}"
        case Category.FULL_HOUSE:
            return f"{both}; the three of a kind decides, and {groups}"
    return f"{both}; {groups}"


def _say_low(decision: Decision) -> str:
    step, place, better, worse = decision[:4]
    if step is Step.TIE:
        return f"Both lows are {spell(better)}"
    cards = f"the {_RANKS[better[place]]} is lower than the {_RANKS[worse[place]]}"
    if step is Step.RANK:
        return f"Lows compare from the top card, and {cards}"
    start = f"with the {_RANKS[better[0]]}" if place == 1 else spell(better[:place])
    return f"Both lows start {start}; next, {cards}"


def _phrase(category: Category, ranks: Ranks) -> str:
    first, second = ranks[0], ranks[3]
    return _CALLS[category].format(_RANKS[first], _RANKS[second], plural(first), plural(second), a=_a(first))


def _a(rank: int) -> str:
    return "an" if rank in (LOW_ACE, 8, ACE) else "a"


def _names(ranks: Ranks) -> str:
    return "-".join(_RANKS[rank] for rank in ranks)
