from collections.abc import Hashable

from poker_rules import Game, format_cards, ranking_words, words
from poker_rules.cards import RANK_LETTERS
from trainer.drills.controls import Control, Form, Option, Pick, ReplyError
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Point, why_no_low
from trainer.drills.kinds.picking import NUMBERS, PickingKind, cannot_play, cards_reply
from trainer.drills.question import Question, stored_cards
from trainer.drills.reader import RIGHT, Reader

NO_LOW = "no low"


class GiveTheLow(PickingKind):
    """A reply is cards or, where a low must qualify, "no low"."""

    slug = "low"
    name = "Read the low"
    place = 40
    low = True

    def prompt(self, question: Question) -> str:
        ((name, ranking, _, _),) = self.contests(question.game)
        if ranking.fewest < ranking.size:
            return f"Which cards make the {name}?"
        return f"Which {NUMBERS[ranking.size]} cards make the {name}?"

    def controls(self, question: Question) -> list[Control]:
        ((name, ranking, _, _),) = self.contests(question.game)
        none = Option("no_low", "No low", "n") if ranking.qualifier else None
        return [Pick("card", f"The {name}", none, ranking.fewest, ranking.size)]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        return standards.category_seconds + standards.low_seconds

    def read(self, question: Question, form: Form) -> str:
        return self._no_low(question) if form.getlist("no_low") else super().read(question, form)

    def parse(self, question: Question, text: str) -> str:
        """Where suits do not matter, authors may also give the ranks alone, as in 7-6-4-2-A."""
        if text.lower().strip() in (NO_LOW, "none", "no"):
            return self._no_low(question)
        hand = self.hand(question.holdings[0])
        letters = [letter for letter in text.upper().replace("10", "T") if letter.isalnum()]
        if (
            hand.ranking.suited_cards
            or len(letters) != hand.ranking.size
            or not set(letters) <= set(RANK_LETTERS)
        ):
            return super().parse(question, text)
        if cards := hand.pick(tuple(RANK_LETTERS.index(letter) + 2 for letter in letters)):
            return cards_reply(cards)
        raise ReplyError(f"These cards cannot play {text}.")

    def _no_low(self, question: Question) -> str:
        ((name, ranking, _, _),) = self.contests(question.game)
        if not ranking.qualifier:
            raise ReplyError(f"In {question.game} every hand has a {name}. Choose its cards.")
        return NO_LOW

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return super().answer(question, reader) or NO_LOW

    def meaning(self, question: Question, reply: str) -> Hashable:
        return reply if reply == NO_LOW else super().meaning(question, reply)

    def say(self, question: Question, reply: str) -> str:
        if reply == NO_LOW:
            return "No low"
        rank_of = self.contests(question.game)[0].ranking.rank_of
        return format_cards(sorted(stored_cards(reply), key=lambda card: -rank_of(card)))

    def conclusion(self, question: Question) -> str:
        hand = self.hand(question.holdings[0])
        return f"the {hand.contest.name} is {words.spell(hand.ranks)}" if hand.value else "there is no low"

    def explain(self, question: Question) -> list[Point]:
        hand = self.hand(question.holdings[0])
        if not hand.value:
            return [Point(why_no_low(question, hand.contest))]
        how = ", two from the hand and three from the board" if hand.contest.rule.exact else ""
        return [Point(f"{ranking_words.call(hand)}: {words.spell(hand.ranks)}{how}.", hand.plays)]

    def objection(self, question: Question, reply: str) -> str:
        if reply == NO_LOW:
            return ""
        hand, cards = self.hand(question.holdings[0]), stored_cards(reply)
        if objection := cannot_play(hand, cards):
            return objection
        if chosen := hand.value_of(cards):
            ranks = hand.ranking.ranks(chosen)
            if len(ranks) < len(cards):
                return f"Only {NUMBERS[len(ranks)]} of your cards can play."
            decided = ranking_words.wording(hand.ranking).say_decision(
                hand.ranking.decide(hand.value, chosen)
            )
            return f"Yours is {words.spell(ranks)}. {decided}."
        if highest := max((card.rank for card in cards if not card.low_bit), default=0):
            return f"The {words.rank_name(highest)} is too high: a low is eight or better."
        return "Your five hold a pair: a low needs five different ranks."


KIND = GiveTheLow()
