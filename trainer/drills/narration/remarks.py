"""Where a ranking's own rules bear on one hand. Each remark is a clause."""

from collections import defaultdict
from collections.abc import Iterator

from poker_rules import Card, Category, Hand
from poker_rules.cards import ACE, KING, LOW_ACE
from poker_rules.phrases import Phrase, Plural, Text, Words
from poker_rules.rankings import (
    ACE_TO_FIVE,
    BADUGI,
    BADUGI_ACE_HIGH,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    SHORT_DECK,
    THREE_CARD,
)
from poker_rules.rankings.deuce_to_seven import BEST_ACE_HIGH
from poker_rules.rankings.lowball import Unpaired


def how_it_is_read(hand: Hand) -> list[Words]:
    """Why these cards play, or count as they do, where that may surprise."""
    remarks = _REMARKS.get(hand.ranking.slug)
    return list(remarks(hand)) if remarks else []


def what_spoils(hand: Hand) -> Words | None:
    """Why a low is worse than its cards look, if it is."""
    if hand.ranking.low and isinstance(hand.category, Category):
        return Phrase("{category} counts against a low", category=hand.category)
    if hand.ranking.slug == DEUCE_TO_SEVEN.slug and hand.ranks == BEST_ACE_HIGH:
        return Text("the ace is always high, so A-5-4-3-2 is an ace high and no straight")
    if hand.category is Unpaired.ACE:
        return Text("the ace is always high")
    return None


def no_qualifier(hand: Hand) -> Words | None:
    """Of a low that the usual hi/lo games would not allow."""
    beside_a_high = any(not contest.ranking.low for contest in hand.game.contests)
    if hand.ranking.low and beside_a_high and 0 < hand.value < EIGHT_OR_BETTER.qualifier:
        return Text("this game has no qualifier, so the low need not be eight or better")
    return None


def why_it_loses(hand: Hand) -> Words | None:
    """Of a hand whose cards look lower than the winner's."""
    if (count := len(hand.ranks)) < hand.ranking.size:
        return Plural(
            "only {count:words} of its cards plays", "only {count:words} of its cards play", count=count
        )
    return what_spoils(hand)


def clash(card: Card, other: Card) -> Words | None:
    """Why two cards cannot both play in a badugi, if they cannot."""
    if card.rank == other.rank:
        return Phrase("the {card} pairs the {other}", card=card, other=other)
    if card.suit == other.suit:
        return Phrase("the {card} shares a suit with the {other}", card=card, other=other)
    return None


def _ace_to_five(hand: Hand) -> Iterator[Words]:
    if not isinstance(hand.category, Category):
        if (as_high := HIGH.category(HIGH.value(hand.plays))) is not Category.HIGH_CARD:
            yield Phrase("{category} does not count against the low", category=as_high)
    elif len(hand.cards) > hand.ranking.size:
        yield Phrase(
            "there are only {number:words} different ranks, so pairing cannot be avoided",
            number=len(set(hand.ranks)),
        )


def _badugi(hand: Hand) -> Iterator[Words]:
    plays, beaten_in_suit = hand.plays, defaultdict(list)
    for card in [card for card in hand.cards if card not in plays]:
        paired = next((each for each in plays if each.rank == card.rank), None)
        suited = next((each for each in plays if each.suit == card.suit), None)
        if paired and suited:
            told = Text("the {card} is dropped because it would shut out both the {paired} and the {suited}")
        elif paired:
            told = Text("the {card} is dropped because it pairs the {paired}")
        elif hand.ranking.rank_of(card) == ACE:
            told = Text("the {card} is dropped for the {suited}, since the ace is high here")
        else:
            beaten_in_suit[suited].append(card)
            continue
        yield Phrase(told, card=card, paired=paired, suited=suited)
    for kept, cards in beaten_in_suit.items():
        yield Plural(
            "the {cards} is dropped for the {kept}, which is lower in the same suit",
            "the {cards} are dropped for the {kept}, which is lower in the same suit",
            count=len(cards),
            cards=cards,
            kept=kept,
        )


def _short_deck(hand: Hand) -> Iterator[Words]:
    if LOW_ACE in hand.ranks:
        yield Text("the ace plays low, since A-6-7-8-9 is a straight in short deck")
    other_house = SHORT_DECK.switched() if hand.ranking == SHORT_DECK else SHORT_DECK
    if (beaten := other_house.category(other_house.value(hand.cards))) is not hand.category:
        yield Phrase(
            "the cards also make {beaten}, but in this house {category} is higher",
            beaten=beaten,
            category=hand.category,
        )


def _three_card(hand: Hand) -> Iterator[Words]:
    if LOW_ACE in hand.ranks:
        yield Text("the ace plays low, since A-2-3 is the lowest straight")
    if hand.ranks == (ACE, KING, 2):
        yield Text("K-A-2 is no straight, since a straight never turns the corner")


_REMARKS = {
    THREE_CARD.slug: _three_card,
    ACE_TO_FIVE.slug: _ace_to_five,
    BADUGI.slug: _badugi,
    BADUGI_ACE_HIGH.slug: _badugi,
    SHORT_DECK.slug: _short_deck,
}
