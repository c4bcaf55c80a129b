import pickle
from fractions import Fraction
from gettext import NullTranslations

import pytest

from poker_rules import GAMES, Category, PokerError, parse_card, parse_cards, settle, showdown
from poker_rules.bets import Bet
from poker_rules.phrases import Phrase, Plural, Text
from poker_rules.words.english import Calls
from poker_rules.words.facts import Combination, Rank, Spelled, Suit
from poker_rules.words.language import CALLS, ENGLISH, Language

KINGS = showdown("five-card", ["Kc Kd 9h 4s 2c"]).seats[0].hands[0]


class Catalogue(NullTranslations):
    entries = {
        "Seat {seat} wins with {rank:plural}.": "С {rank:instrumental} выигрывает бокс {seat}.",
        "Hold'em": "Холдем",
        "bet|Play": "Бет",
        "{game} is not played against a dealer.": "{game}: не против дилера.",
    }

    def gettext(self, message):
        return self.entries.get(message, message)

    def pgettext(self, context, message):
        return self.entries.get(f"{context}|{message}", message)

    def ngettext(self, one, many, count):
        return {1: "{count} карта", 2: "{count} карты"}.get(count, "{count} карт")


class DeclinedCalls(Calls):
    def rank(self, rank, forms):
        return "королями" if "instrumental" in forms else "король"


@pytest.fixture
def declined(monkeypatch):
    monkeypatch.setitem(CALLS, "xx", DeclinedCalls())
    return Language.of("xx-yy", Catalogue())


@pytest.mark.parametrize(
    ("placeholder", "fact", "said"),
    [
        ("{x}", KINGS, "a pair of kings"),
        ("{x:name}", KINGS, "Pair of kings"),
        ("{x:capital}", Category.FLUSH, "A flush"),
        ("{x:bare}", Combination("ace-king"), "ace-king"),
        ("{x:plural,capital}", Rank(6), "Sixes"),
        ("{x:a}", Rank(8), "an eight"),
        ("{x}", Spelled((10, 1)), "10-A"),
        ("{x:words}", Spelled((7, 2)), "seven-deuce"),
        ("{x:plural}", Suit("h"), "hearts"),
        ("{x}", parse_card("Ah"), "ace of hearts"),
        ("{x}", 1250, "1250"),
        ("{x:amount}", 1250, "1,250"),
        ("{x:words}", 2, "two"),
        ("{x:words}", 11, "11"),
        ("{x}", Fraction(-75, 2), "-37.50"),
        ("{x}", [], ""),
        ("{x:or}", [5, 6, 7], "5, 6 or 7"),
        ("{x:plural}", [Rank(13), Rank(4)], "kings and fours"),
        ("{x}", GAMES["razz"], "Razz"),
        ("{x:capital}", GAMES["razz"].contests[0], "Low"),
        ("{x:unheard-of}", Rank(13), "king"),
    ],
)
def test_facts_in_english(placeholder, fact, said):
    assert str(Phrase(placeholder, x=fact)) == said


def test_a_translator_may_reorder_facts_and_ask_for_a_case(declined):
    phrase = Phrase("Seat {seat} wins with {rank:plural}.", seat=2, rank=Rank(13))
    assert declined.say(phrase) == "С королями выигрывает бокс 2."
    assert str(phrase) == "Seat 2 wins with kings."


def test_the_catalogue_chooses_the_plural(declined):
    phrases = [Plural("{count} card", "{count} cards", count=count) for count in (1, 2, 5)]
    assert declined.say(phrases, "commas") == "1 карта, 2 карты, 5 карт"
    assert ENGLISH.say(phrases, "commas") == "1 card, 2 cards, 5 cards"


def test_only_marked_text_is_translated(declined):
    assert [declined.say(text) for text in (Text("Hold'em"), "Hold'em")] == ["Холдем", "Hold'em"]
    assert [declined.say(text) for text in (Text("Play", "bet"), Text("Play"))] == ["Бет", "Play"]


def test_a_language_with_no_module_has_the_english_calls():
    assert Language.of("zz", Catalogue()).say([GAMES["holdem"], KINGS]) == "Холдем and Pair of kings"


def test_an_error_is_said_in_any_language_and_is_english_itself(declined):
    with pytest.raises(PokerError) as raised:
        settle("holdem", "Ah Kd", "2c 2d", ante=5)
    error = pickle.loads(pickle.dumps(raised.value))
    assert declined.say(error) == "Холдем: не против дилера."
    assert error.args == (str(error),) == ("Hold'em is not played against a dealer.",)


def test_typed_braces_stay_text():
    with pytest.raises(PokerError, match=r'^"\{games\}" is not a game'):
        showdown("{games}", [parse_cards("Ah Kd")])


def test_a_phrase_is_a_value():
    seats = [1, 2]
    phrase = Phrase("{seats} split with {hand}", seats=seats, hand=KINGS)
    seats.append(3)
    assert {phrase} == {Phrase("{seats} split with {hand}", hand=KINGS, seats=(1, 2))}
    assert phrase != Phrase("{seats} split with {hand}", hand=KINGS, seats=(1, 3))


def test_a_bet_keeps_its_slug_when_it_is_renamed():
    bets = GAMES["ultimate-holdem"].casino.bets
    assert [bet._replace(name="Other").slug for bet in bets] == ["ante", "blind", "play"]
    assert Bet("Pair Plus", Fraction(1), None).slug == "pair-plus"
