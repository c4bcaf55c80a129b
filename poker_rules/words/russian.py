"""Ranks, calls, numbers and lists, as a Russian-speaking dealer says them.

A placeholder may also ask for a case, as in {hand:instrumental} or {rank:plural,genitive}.
"""

from collections.abc import Sequence
from fractions import Fraction

from poker_rules.cards import ACE, JOKER, LOW_ACE, Card
from poker_rules.categories import Category, Ranks
from poker_rules.pay_tables import ACE_KING, PAIR_OF_ACES
from poker_rules.rankings import Ranking
from poker_rules.rankings.badugi import Length
from poker_rules.rankings.lowball import BY_TOP_CARD, Unpaired
from poker_rules.words import english
from poker_rules.words.english import NUMBER_ONE, WHEEL, Forms, capital
from poker_rules.words.russian_typed import TYPED

CASES = ("nominative", "genitive", "dative", "accusative", "instrumental", "prepositional")
_GENITIVE, _INSTRUMENTAL = CASES.index("genitive"), CASES.index("instrumental")

# A word or a few, in each of the cases.
Declined = tuple[str, ...]


def _declined(stem: str, endings: str) -> Declined:
    return tuple(stem + ending for ending in endings.split(","))


def _together(*words: Declined) -> Declined:
    return tuple(map(" ".join, zip(*words, strict=True)))


def _fixed(words: str) -> Declined:
    return (words,) * len(CASES)


def _feminine(stem: str, of_many: str) -> tuple[Declined, Declined]:
    """The singular and the plural."""
    many = stem + ("и" if stem.endswith("к") else "ы")
    plural = (many, of_many, stem + "ам", many, stem + "ами", stem + "ах")
    return (stem + "а", many, *_declined(stem, "е,у,ой,е")), plural


# The ace, the king, the jack and the joker decline as living things do: "бьёт туза".
_RANKS: dict[int, tuple[Declined, Declined]] = {
    2: _feminine("двойк", "двоек"),
    3: _feminine("тройк", "троек"),
    4: _feminine("четвёрк", "четвёрок"),
    5: _feminine("пятёрк", "пятёрок"),
    6: _feminine("шестёрк", "шестёрок"),
    7: _feminine("семёрк", "семёрок"),
    8: _feminine("восьмёрк", "восьмёрок"),
    9: _feminine("девятк", "девяток"),
    10: _feminine("десятк", "десяток"),
    11: (_declined("валет", ",а,у,а,ом,е"), _declined("валет", "ы,ов,ам,ов,ами,ах")),
    12: (_declined("дам", "а,ы,е,у,ой,е"), _declined("дам", "ы,,ам,,ами,ах")),
    13: (_declined("корол", "ь,я,ю,я,ём,е"), _declined("корол", "и,ей,ям,ей,ями,ях")),
    ACE: (_declined("туз", ",а,у,а,ом,е"), _declined("туз", "ы,ов,ам,ов,ами,ах")),
}
_RANKS[LOW_ACE] = _RANKS[ACE]
_JOKER = _declined("джокер", ",а,у,а,ом,е")
_SPOKEN = "- туз два три четыре пять шесть семь восемь девять десять валет дама король туз".split()  # noqa: SIM905
_SUITS = {
    "c": _feminine("треф", "треф"),
    "d": _feminine("бубн", "бубен"),
    "h": _feminine("черв", "червей"),
    "s": _feminine("пик", "пик"),
}

_HIGHEST_HE = _declined("старш", "ий,его,ему,его,им,ем")
_HIGHEST_SHE = _declined("старш", "ая,ей,ей,ую,ей,ей")
_TWO, _THREE = _declined("дв", "е,ух,ум,е,умя,ух"), _declined("тр", "и,ёх,ём,и,емя,ёх")
_FIVE = _declined("пят", "ь,и,и,ь,ью,и")
_CARD, _CARDS = _feminine("карт", "карт")
_PAIR, _PAIRS = _feminine("пар", "пар")
_FLUSH_ENDINGS = ",а,у,,ем,е"
_CATEGORIES: dict[str, Declined] = {
    Category.HIGH_CARD: _together(_HIGHEST_SHE, _CARD),
    Category.PAIR: _PAIR,
    Category.TWO_PAIR: _together(_TWO, _PAIRS),
    Category.THREE_OF_A_KIND: _RANKS[3][0],
    Category.STRAIGHT: _declined("стрит", ",а,у,,ом,е"),
    Category.FLUSH: _declined("флеш", _FLUSH_ENDINGS),
    Category.FULL_HOUSE: _declined("фулл-хаус", ",а,у,,ом,е"),
    Category.FOUR_OF_A_KIND: _fixed("каре"),
    Category.STRAIGHT_FLUSH: _declined("стрит-флеш", _FLUSH_ENDINGS),
    Category.ROYAL_FLUSH: _declined("роял-флеш", _FLUSH_ENDINGS),
    Category.FIVE_OF_A_KIND: _together(_FIVE, _declined("одинаковы", "х,х,м,х,ми,х")),
    ACE_KING: ("туз-король", "туза-короля", "тузу-королю", "туз-король", "тузом-королём", "тузе-короле"),
    PAIR_OF_ACES: _together(_PAIR, _fixed("тузов")),
    Length.ONE: _together(_declined("одн", "а,ой,ой,у,ой,ой"), _CARD),
    Length.TWO: _together(_TWO, _CARDS),
    Length.THREE: _together(_THREE, _CARDS),
    Length.FOUR: _fixed("бадуги"),
    **{low: _fixed(f"лоу до {_RANKS[top][0][_GENITIVE]}") for top, low in BY_TOP_CARD.items()},
    Unpaired.ACE: _together(_HIGHEST_HE, _RANKS[ACE][0]),
}
_OF_ONE_RANK = (Category.PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
_OF_TWO_RANKS = (Category.TWO_PAIR, Category.FULL_HOUSE)
_MARKS = str.maketrans(",.", "\N{NO-BREAK SPACE},")


class Calls(english.Calls):
    typed = TYPED

    def rank(self, rank: int, forms: Forms) -> str:
        return _RANKS[rank]["plural" in forms][_case(forms)]

    def ranks(self, ranks: Ranks, forms: Forms) -> str:
        """The cards bear Latin letters, so those are kept. `words` gives "туз-десять", which has no cases."""
        return _spoken(ranks) if "words" in forms else super().ranks(ranks, forms)

    def suit(self, suit: str, forms: Forms) -> str:
        return _SUITS[suit]["plural" in forms][_case(forms)]

    def card(self, card: Card, forms: Forms) -> str:
        if card is JOKER:
            return _JOKER[_case(forms)]
        return f"{_RANKS[card.rank][0][_case(forms)]} {_SUITS[card.suit][1][_GENITIVE]}"

    def category(self, slug: str, forms: Forms) -> str:
        said = _CATEGORIES[slug][_case(forms)] if slug in _CATEGORIES else slug.replace("-", " ")
        return capital(said) if "name" in forms else said

    def hand(self, ranking: Ranking, value: int, forms: Forms) -> str:
        category, ranks = ranking.category(value), ranking.ranks(value)
        if "name" in forms:
            return capital(_call(ranking, category, ranks))
        if _is_spelled(ranking, category, ranks):
            return super().ranks(ranks, frozenset())
        return _hand(category, ranks, _case(forms))

    def number(self, number: int | Fraction, forms: Forms) -> str:
        """As in "1 250" or "37,50". A form such as `фишка|фишки|фишек` adds the word that agrees with it."""
        digits = super().number(number, forms - {"words"}).translate(_MARKS)
        words = next((form.split("|") for form in forms if "|" in form), None)
        return f"{digits} {words[_agreement(number)]}" if words else digits

    def series(self, items: Sequence[str], forms: Forms) -> str:
        if forms & {"sum", "commas"} or len(items) < 2:
            return super().series(items, forms)
        return f"{', '.join(items[:-1])} {'или' if 'or' in forms else 'и'} {items[-1]}"


def _case(forms: Forms) -> int:
    return next((place for place, case in enumerate(CASES) if case in forms), 0)


def _agreement(number: int | Fraction) -> int:
    """The place of the word that goes with 1, with 2 or with 5. A fraction goes as 2 does."""
    if number.denominator > 1:
        return 1
    tens, units = divmod(abs(number.numerator) % 100, 10)
    if tens == 1 or not 1 <= units <= 4:
        return 2
    return int(units > 1)


def _hand(category: str, ranks: Ranks, case: int) -> str:
    if category not in _CATEGORIES:
        return f"{category.replace('-', ' ')}, {_spoken(ranks)}"
    (one, many), name = _RANKS[ranks[0]], _CATEGORIES[category][case]
    if category == Category.HIGH_CARD:
        return _together(_HIGHEST_SHE if one[0].endswith("а") else _HIGHEST_HE, one)[case]
    if category in _OF_ONE_RANK:
        return f"{name} {many[_GENITIVE]}"
    if category in _OF_TWO_RANKS:
        return f"{name} ({_both(ranks)})"
    if category == Category.FIVE_OF_A_KIND:
        return f"{_FIVE[case]} {many[_GENITIVE if _FIVE[case] == _FIVE[0] else case]}"
    return name if category == Category.ROYAL_FLUSH else f"{name} до {one[_GENITIVE]}"


def _call(ranking: Ranking, category: str, ranks: Ranks) -> str:
    if not ranks:
        return "нет лоу"
    if category == Unpaired.ACE:
        return f"{_CATEGORIES[category][0]} {_with(ranks[1])}"
    if isinstance(category, Unpaired):
        best: dict[tuple[int, ...], str] = {
            WHEEL: ", колесо",
            NUMBER_ONE: ", лучшая рука" * (ranking.ace == ACE),
        }
        return f"лоу {_spoken(ranks[:2])}{best.get(ranks, '')}"
    two_ranks = category in _OF_TWO_RANKS
    call = f"{_CATEGORIES[category][0]}: {_both(ranks)}" if two_ranks else _hand(category, ranks, 0)
    if not (ranking.low and isinstance(category, Category) and (kickers := ranks[category.size :][:2])):
        return call
    return f"{call}, {_spoken(kickers) if kickers[1:] else _with(kickers[0])}"


def _is_spelled(ranking: Ranking, category: str, ranks: Ranks) -> bool:
    """Within a sentence a five-card low is given rank by rank, unless it is a straight or a flush."""
    paired = len(set(ranks)) < len(ranks)
    return ranking.low and not isinstance(category, Length) and (paired or not isinstance(category, Category))


def _both(ranks: Ranks) -> str:
    return f"{_RANKS[ranks[0]][1][0]} и {_RANKS[ranks[-2]][1][0]}"


def _with(rank: int) -> str:
    return f"с {_RANKS[rank][0][_INSTRUMENTAL]}"


def _spoken(ranks: Ranks) -> str:
    return "-".join([_SPOKEN[rank] for rank in ranks])
