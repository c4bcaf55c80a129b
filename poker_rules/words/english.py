"""Ranks, calls, numbers and lists, as an English-speaking dealer says them."""

# English throughout: each language has a module like this one, in place of entries in its catalogue.

from collections.abc import Mapping, Sequence
from fractions import Fraction

from poker_rules.cards import JOKER, LOW_ACE, Card
from poker_rules.categories import Category, Ranks
from poker_rules.pay_tables import ACE_KING
from poker_rules.rankings import Ranking
from poker_rules.rankings.badugi import Length
from poker_rules.rankings.lowball import Unpaired

# What follows the colon in a placeholder such as {rank:plural}. A form that is not known is ignored.
Forms = frozenset[str]

_RANKS = "- ace deuce three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_LETTERS = "- A 2 3 4 5 6 7 8 9 10 J Q K A".split()  # noqa: SIM905
_COUNTS = ("no", "one", "two", *_RANKS[3:11])
_SUITS = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}
WHEEL = (5, 4, 3, 2, LOW_ACE)
NUMBER_ONE = (7, 5, 4, 3, 2)
_NO_ARTICLE: set[str] = {Unpaired.ACE, Category.HIGH_CARD, Category.TWO_PAIR, Category.THREE_OF_A_KIND}
_NO_ARTICLE |= {Category.FOUR_OF_A_KIND, Category.FIVE_OF_A_KIND}
# The categories whose names are not just their slugs' words.
_CATEGORIES: dict[str, str] = {
    ACE_KING: "ace-king",
    Length.ONE: "one-card hand",
    Length.TWO: "two-card hand",
    Length.THREE: "three-card hand",
    Length.FOUR: "four-card badugi",
}

# {top} is the first rank; {tops} and {seconds} are the plurals of the first and second groups' ranks.
_HIGH_HANDS: dict[str, str] = {
    Category.HIGH_CARD: "{top} high",
    Category.PAIR: "pair of {tops}",
    Category.TWO_PAIR: "{tops} and {seconds}",
    Category.THREE_OF_A_KIND: "three {tops}",
    Category.STRAIGHT: "{top}-high straight",
    Category.FLUSH: "{top}-high flush",
    Category.FULL_HOUSE: "{tops} full of {seconds}",
    Category.FOUR_OF_A_KIND: "four {tops}",
    Category.STRAIGHT_FLUSH: "{top}-high straight flush",
    Category.ROYAL_FLUSH: "royal flush",
    Category.FIVE_OF_A_KIND: "five {tops}",
}


class Calls:
    """Another language subclasses this. The form `name` asks for a thing as it stands alone."""

    # Words that the language's speakers type in a spreadsheet, each with its English.
    typed: Mapping[str, str] = {}

    def rank(self, rank: int, forms: Forms) -> str:
        """As in "eight"; `plural` "eights"; `a` "an eight"."""
        if "plural" in forms:
            return _plural(rank)
        return _with_article(_RANKS[rank]) if "a" in forms else _RANKS[rank]

    def ranks(self, ranks: Ranks, forms: Forms) -> str:
        """As in "7-6"; `words` "seven-six"."""
        return _names(ranks) if "words" in forms else _spell(ranks)

    def suit(self, suit: str, forms: Forms) -> str:
        """As in "heart"; `plural` "hearts"."""
        return _SUITS[suit] + "s" * ("plural" in forms)

    def card(self, card: Card, forms: Forms) -> str:
        """As in "ace of hearts"."""
        return "joker" if card is JOKER else f"{_RANKS[card.rank]} of {_SUITS[card.suit]}s"

    def category(self, slug: str, forms: Forms) -> str:
        """As in "a flush"; `bare` "flush"; `name` "Flush"."""
        bare = _CATEGORIES.get(slug) or slug.replace("-", " ")
        if "name" in forms:
            return capital(bare)
        return bare if "bare" in forms or slug in _NO_ARTICLE else _with_article(bare)

    def hand(self, ranking: Ranking, value: int, forms: Forms) -> str:
        """As in "a pair of kings"; `name` gives the call, "Pair of kings"."""
        wording = _WORDINGS.get(ranking.slug, _plain)
        within, call = wording(ranking.category(value), ranking.ranks(value))
        return capital(call) if "name" in forms else within

    def number(self, number: int | Fraction, forms: Forms) -> str:
        """A Fraction is an amount, as in "1,250" or "37.50". So is an int with the form `amount`.

        `words` writes out a small count, as in "nine".
        """
        if "words" in forms and number in range(len(_COUNTS)):
            return _COUNTS[int(number)]
        if isinstance(number, int) and "amount" not in forms:
            return str(number)
        cents, rest = divmod(abs(number.numerator) * 100, number.denominator)
        if rest:
            return str(number)
        whole, part = divmod(cents, 100)
        return f"{'-' if number < 0 else ''}{whole:,}" + (f".{part:02}" if part else "")

    def series(self, items: Sequence[str], forms: Forms) -> str:
        """As in "5, 6 and 7"; `or` "5, 6 or 7"; `commas` "5, 6, 7"; `sum` "5 + 6 + 7"."""
        if "sum" in forms:
            return " + ".join(items)
        if "commas" in forms or len(items) < 2:
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {'or' if 'or' in forms else 'and'} {items[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _high(category: str, ranks: Ranks) -> tuple[str, str]:
    top, second = ranks[0], ranks[-2]
    hand = _HIGH_HANDS[category].format(top=_RANKS[top], tops=_plural(top), seconds=_plural(second))
    if category == Category.TWO_PAIR:
        return hand, f"two pair, {hand}"
    bare = category in _NO_ARTICLE or category == Category.FULL_HOUSE
    return hand if bare else _with_article(hand), hand


def _low(category: str, ranks: Ranks) -> tuple[str, str]:
    if not isinstance(category, Category):
        return _spell(ranks), unpaired_low(ranks)
    _, call = _high(category, ranks)
    kickers = ranks[category.size :][:2]
    if len(kickers) == 1:
        return _spell(ranks), f"{call}, with {_with_article(_names(kickers))}"
    return _spell(ranks), f"{call}, {_names(kickers)}" if kickers else call


def _deuce_to_seven(category: str, ranks: Ranks) -> tuple[str, str]:
    if isinstance(category, Category) and len(set(ranks)) == len(ranks):
        return _high(category, ranks)
    within, call = _low(category, ranks)
    if category == Unpaired.ACE:
        return within, f"ace-{_RANKS[ranks[1]]} high"
    return within, f"{call}, number one" if ranks == NUMBER_ONE else call


def _badugi(category: str, ranks: Ranks) -> tuple[str, str]:
    top = _RANKS[ranks[0]]
    call = f"{top} badugi" if category == Length.FOUR else f"{category} {top}"
    return _with_article(call), call


def unpaired_low(ranks: Ranks) -> str:
    if not ranks:
        return "no low"
    return f"{_names(ranks[:2])} low" + (", the wheel" if ranks == WHEEL else "")


def _plain(category: str, ranks: Ranks) -> tuple[str, str]:
    """True of any ranking, though not as a dealer would put it."""
    bare = category.replace("-", " ") + (f", {_spell(ranks)}" if ranks else "")
    return bare if category in _NO_ARTICLE else _with_article(bare), bare


# By the ranking's slug. Each gives a hand within a sentence, and its call.
_WORDINGS = {
    "high": _high,
    "short-deck": _high,
    "three-card": _high,
    "ace-to-five": _low,
    "eight-or-better": _low,
    "deuce-to-seven": _deuce_to_seven,
    "badugi": _badugi,
    "badugi-ace-high": _badugi,
}


def _plural(rank: int) -> str:
    return "sixes" if rank == 6 else _RANKS[rank] + "s"


def _with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "ae" else f"a {noun}"


def _names(ranks: Ranks) -> str:
    return "-".join([_RANKS[rank] for rank in ranks])


def _spell(ranks: Ranks) -> str:
    return "-".join([_LETTERS[rank] for rank in ranks])
