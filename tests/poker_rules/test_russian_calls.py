"""Every rank in every call, against words that are written out here and owe nothing to the module's stems."""

from fractions import Fraction
from gettext import NullTranslations

import pytest

from poker_rules import GAMES, Category, parse_cards, showdown
from poker_rules.cards import ACE, LOW_ACE, RANKS
from poker_rules.pay_tables import DEFAULT_TABLES
from poker_rules.rankings import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, HIGH
from poker_rules.rankings.badugi import Length
from poker_rules.words.facts import Combination, HandValue, Rank, Suit
from poker_rules.words.language import Language
from poker_rules.words.russian import CASES

say = Language.of("ru", NullTranslations()).say

# The six cases of the singular, and then of the plural.
TABLE = """
двойка двойки двойке двойку двойкой двойке двойки двоек двойкам двойки двойками двойках
тройка тройки тройке тройку тройкой тройке тройки троек тройкам тройки тройками тройках
четвёрка четвёрки четвёрке четвёрку четвёркой четвёрке
четвёрки четвёрок четвёркам четвёрки четвёрками четвёрках
пятёрка пятёрки пятёрке пятёрку пятёркой пятёрке пятёрки пятёрок пятёркам пятёрки пятёрками пятёрках
шестёрка шестёрки шестёрке шестёрку шестёркой шестёрке
шестёрки шестёрок шестёркам шестёрки шестёрками шестёрках
семёрка семёрки семёрке семёрку семёркой семёрке семёрки семёрок семёркам семёрки семёрками семёрках
восьмёрка восьмёрки восьмёрке восьмёрку восьмёркой восьмёрке
восьмёрки восьмёрок восьмёркам восьмёрки восьмёрками восьмёрках
девятка девятки девятке девятку девяткой девятке девятки девяток девяткам девятки девятками девятках
десятка десятки десятке десятку десяткой десятке десятки десяток десяткам десятки десятками десятках
валет валета валету валета валетом валете валеты валетов валетам валетов валетами валетах
дама дамы даме даму дамой даме дамы дам дамам дам дамами дамах
король короля королю короля королём короле короли королей королям королей королями королях
туз туза тузу туза тузом тузе тузы тузов тузам тузов тузами тузах
""".split()  # noqa: SIM905
WORDS = {rank: TABLE[12 * place :][:12] for place, rank in enumerate(RANKS)}
SPOKEN = "два три четыре пять шесть семь восемь девять десять валет дама король туз"
ALOUD = dict(zip(RANKS, SPOKEN.split(), strict=True))
every_rank = pytest.mark.parametrize("rank", RANKS)


def call(ranking, category, *ranks, form="name"):
    return say(HandValue(ranking, ranking.pack(category, ranks)), form)


@every_rank
def test_a_rank_in_every_case(rank):
    assert [say(Rank(rank), f"{number},{case}") for number in ("", "plural") for case in CASES] == WORDS[rank]


@every_rank
def test_the_high_calls(rank):
    one, of_one, many, of_many = (WORDS[rank][place] for place in (0, 1, 6, 7))
    other = 3 if rank == 2 else 2
    others = WORDS[other][6]
    highest = "Старший" if one in ("валет", "король", "туз") else "Старшая"
    assert {
        category: call(HIGH, category, *[rank] * same, *[other] * (5 - same))
        for category, same in zip(Category, (1, 2, 2, 3, 1, 1, 3, 4, 1, 1, 5), strict=True)
    } == {
        Category.HIGH_CARD: f"{highest} {one}",
        Category.PAIR: f"Пара {of_many}",
        Category.TWO_PAIR: f"Две пары: {many} и {others}",
        Category.THREE_OF_A_KIND: f"Тройка {of_many}",
        Category.STRAIGHT: f"Стрит до {of_one}",
        Category.FLUSH: f"Флеш до {of_one}",
        Category.FULL_HOUSE: f"Фулл-хаус: {many} и {others}",
        Category.FOUR_OF_A_KIND: f"Каре {of_many}",
        Category.STRAIGHT_FLUSH: f"Стрит-флеш до {of_one}",
        Category.ROYAL_FLUSH: "Роял-флеш",
        Category.FIVE_OF_A_KIND: f"Пять {of_many}",
    }
    assert call(HIGH, Category.FULL_HOUSE, *[other] * 3, rank, rank) == f"Фулл-хаус: {others} и {many}"
    assert call(HIGH, Category.FIVE_OF_A_KIND, *[rank] * 5, form="instrumental") == f"пятью {WORDS[rank][10]}"
    assert call(HIGH, Category.PAIR, rank, rank, 4, 3, 2, form="accusative") == f"пару {of_many}"


@every_rank
def test_the_low_calls(rank):
    low, (_, of_one, _, _, with_one, _, _, of_many, *_) = LOW_ACE if rank == ACE else rank, WORDS[rank]
    assert call(ACE_TO_FIVE, Category.PAIR, low, low, 13, 7, 3) == f"Пара {of_many}, король-семь"
    assert (
        call(ACE_TO_FIVE, Category.TWO_PAIR, 9, 9, 8, 8, low)
        == f"Две пары: девятки и восьмёрки, с {with_one}"
    )
    assert call(BADUGI, Length.FOUR, low, 3, 2, 1) == f"Бадуги до {of_one}"
    assert call(BADUGI, Length.THREE, low, 2, 1, form="genitive") == f"трёх карт до {of_one}"
    king_low, ace_high = ACE_TO_FIVE.categories[-9], DEUCE_TO_SEVEN.categories[-8]
    assert call(ACE_TO_FIVE, king_low, 13, low, 3, 2, 1) == f"Лоу король-{ALOUD[rank]}"
    assert call(DEUCE_TO_SEVEN, ace_high, ACE, rank, 4, 3, 2) == f"Старший туз с {with_one}"


@pytest.mark.parametrize(
    ("game", "cards", "alone", "within"),
    [
        ("ace-to-five", "5h 4h 3h 2h Ah", "Лоу пять-четыре, колесо", "5-4-3-2-A"),
        ("ace-to-five", "7h 5c 4h 3h 2h", "Лоу семь-пять", "7-5-4-3-2"),
        ("deuce-to-seven", "7h 5c 4h 3h 2h", "Лоу семь-пять, лучшая рука", "7-5-4-3-2"),
        ("deuce-to-seven", "7h 6c 5h 4h 3h", "Стрит до семёрки", "стритом до семёрки"),
        ("five-card", "5h 4c 3h 2h Ah", "Стрит до пятёрки", "стритом до пятёрки"),
        ("five-card", "Kh Kc 4h 4d Ah", "Две пары: короли и четвёрки", "двумя парами (короли и четвёрки)"),
        ("five-card", "Qh 9c 4h 3d 2h", "Старшая дама", "старшей дамой"),
        ("badugi", "Ah 2h 3h 4h", "Одна карта до туза", "одной картой до туза"),
    ],
)
def test_dealt_hands(game, cards, alone, within):
    (hand,) = showdown(game, [cards]).seats[0].hands
    assert (say(hand), say(hand, "instrumental")) == (alone, within)


def test_every_category_has_a_russian_name():
    slugs = {
        each for game in GAMES.values() for contest in game.contests for each in contest.ranking.categories
    }
    slugs |= {line for table in DEFAULT_TABLES.values() for line in table.odds}
    assert [slug for slug in slugs if say(Combination(slug)).isascii()] == []


def test_cards_and_suits():
    assert say(parse_cards("Ah Qs 7d Jc Jk"), "accusative") == (
        "туза червей, даму пик, семёрку бубен, валета треф и джокера"
    )
    assert say([Suit(suit) for suit in "shdc"], "plural,or") == "пики, червы, бубны или трефы"


@pytest.mark.parametrize(
    ("amount", "said"),
    [
        *[(count, f"{count} фишка") for count in (1, 21, 101)],
        *[(count, f"{count} фишки") for count in (2, 4, 22, 104)],
        *[(count, f"{count} фишек") for count in (0, 5, 11, 12, 14, 20, 111)],
        (1251, "1\xa0251 фишка"),
        (Fraction(75, 2), "37,50 фишки"),
    ],
)
def test_amounts_and_the_words_that_agree_with_them(amount, said):
    assert say(amount, "amount,фишка|фишки|фишек") == said
