"""What the kinds that are answered with five cards share."""

from collections import Counter

from poker_rules import Cards, PokerError, format_cards, parse_cards
from trainer.drills.controls import ReplyError
from trainer.drills.question import Question

_LONGEST = 100


def read_five(question: Question, text: str) -> str:
    """Five of the cards on the table, highest first."""
    try:
        five = parse_cards(text[:_LONGEST])
    except PokerError as error:
        raise ReplyError(str(error)) from None
    if strays := Counter(five) - Counter(question.hands[0].cards):
        card = next(iter(strays))
        problem = "is chosen twice" if card in question.hands[0].cards else "is not there to choose"
        raise ReplyError(f"{card} {problem}.")
    if len(five) != 5:
        raise ReplyError(f"Choose five cards; you have {len(five) or 'none'}.")
    return five_reply(five)


def five_reply(five: Cards) -> str:
    return format_cards(sorted(five, key=lambda card: (-card.rank, card.suit)))


def cannot_play(question: Question, five: Cards) -> str:
    hand = question.hands[0]
    if hand.may_play(five):
        return ""
    used = ("no hole card", "one hole card", "", "three hole cards", "four hole cards")
    return f"You chose {used[sum(card in hand.hole for card in five)]}, but exactly two must play."
