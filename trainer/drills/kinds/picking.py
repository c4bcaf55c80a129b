"""What the kinds that are answered by picking cards share."""

from collections import Counter
from collections.abc import Hashable

from poker_rules import Cards, Contest, Game, Hand, PokerError, Ranking, format_cards, parse_cards
from poker_rules.phrases import Phrase, Plural, Text, Words
from trainer.drills.controls import Form, ReplyError
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.kinds.base import Kind
from trainer.drills.narration.sentences import (
    NOTHING,
)
from trainer.drills.question import Question, stored_cards
from trainer.drills.reader import RIGHT, Reader, Task

_LONGEST = 100


class PickingKind(Kind):
    """A reply is cards, highest first. Any that may play and are as good as the best are right."""

    tasks = frozenset({Task.CHOOSE_CARDS})
    cards_alone = True
    # Whether it asks about a ranking in which lower cards are better.
    low: bool

    def contests(self, game: Game) -> tuple[Contest, ...]:
        """Those in which there is something to choose."""
        return tuple(
            [
                contest
                for contest in game.contests
                if contest.ranking.low is self.low
                and (game.most_cards > contest.ranking.fewest or contest.ranking.qualifier)
            ]
        )

    def offered(self, game: Game) -> bool:
        return bool(self.contests(game))

    def order(self, planner: Planner, level: int) -> Order:
        return planner.to_pick(level)

    def read(self, question: Question, form: Form) -> str:
        return self.read_cards(question, " ".join(form.getlist("card")))

    def parse(self, question: Question, text: str) -> str:
        return self.read_cards(question, text)

    def read_cards(self, question: Question, text: str) -> str:
        try:
            cards = parse_cards(text[:_LONGEST])
        except PokerError as error:
            raise ReplyError(error.phrase) from None
        (holding,) = question.holdings
        if strays := Counter(cards) - Counter(holding.cards):
            card = next(iter(strays))
            if card in holding.cards:
                raise ReplyError(Phrase("{card} is chosen twice.", card=str(card)))
            raise ReplyError(Phrase("{card} is not there to choose.", card=str(card)))
        ranking = self.contest(question).ranking
        if not ranking.fewest <= len(cards) <= ranking.size:
            raise ReplyError(_wrong_count(ranking, len(cards)))
        return cards_reply(cards)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        reader, hand = self.as_read(question, reader)
        return cards_reply(reader.plays(hand))

    def meaning(self, question: Question, reply: str) -> Hashable:
        hand, cards = self.asked_hand(question), stored_cards(reply)
        value = hand.value_of(cards)
        # The value says nothing of cards that do not qualify or are dropped, so their ranks tell them apart.
        all_play = value and len(hand.ranking.ranks(value)) == len(cards)
        worth = value if all_play else tuple([card.rank for card in cards])
        return worth, len(cards), hand.may_play(cards)

    def cards_in(self, question: Question, reply: str) -> Cards:
        return stored_cards(reply)

    def say(self, question: Question, reply: str) -> Words:
        return Phrase("{cards}", cards=format_cards(self.cards_in(question, reply)))


def _wrong_count(ranking: Ranking, chosen: int) -> Phrase:
    have = chosen or Text("none", "cards")
    if ranking.fewest < ranking.size:
        return Plural(
            "Choose {fewest:words} to {count:words} card; you have {have}.",
            "Choose {fewest:words} to {count:words} cards; you have {have}.",
            fewest=ranking.fewest,
            count=ranking.size,
            have=have,
        )
    return Plural(
        "Choose {count:words} card; you have {have}.",
        "Choose {count:words} cards; you have {have}.",
        count=ranking.size,
        have=have,
    )


def cards_reply(cards: Cards) -> str:
    return format_cards(sorted(cards, key=lambda card: (-card.rank, card.suit)))


def cannot_play(hand: Hand, cards: Cards) -> Words:
    """Why these cards may not play together, if they may not."""
    if hand.may_play(cards):
        return NOTHING
    if not set(cards) <= set(hand.cards):
        return Phrase("Only the {contest} board plays in this hand.", contest=hand.contest)
    held = sum(card in hand.hole for card in cards)
    needed = hand.contest.rule.hole
    if not held:
        return Phrase("You chose no hole card, but exactly {needed:words} must play.", needed=needed)
    return Plural(
        "You chose {count:words} hole card, but exactly {needed:words} must play.",
        "You chose {count:words} hole cards, but exactly {needed:words} must play.",
        count=held,
        needed=needed,
    )
