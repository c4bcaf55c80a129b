from collections.abc import Hashable
from itertools import combinations, starmap

from poker_rules import Cards, Game
from poker_rules.cards import RANK_LETTERS
from poker_rules.phrases import Phrase, Plural, Text, Words
from poker_rules.words.deciding import decided
from poker_rules.words.facts import Rank, Spelled
from trainer.drills.controls import Control, Form, Option, Pick, ReplyError
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.picking import PickingKind, cannot_play, cards_reply
from trainer.drills.narration.hands import remarks_on, why_no_low
from trainer.drills.narration.remarks import clash
from trainer.drills.narration.sentences import (
    NOTHING,
    Point,
)
from trainer.drills.question import Question, stored_cards
from trainer.drills.reader import RIGHT, Reader

NO_LOW = "no low"  # English: the stored reply.


class GiveTheLow(PickingKind):
    """A reply is cards or, where a low must qualify, "no low"."""

    slug = "low"
    name = Text("Read the low")
    place = 40
    low = True

    def prompt(self, question: Question) -> Words:
        contest = self.contest(question)
        if contest.ranking.fewest < (size := contest.ranking.size):
            return (
                Phrase("Which cards play for {contest}?", contest=contest)
                if question.game.is_split
                else Text("Which cards play?")
            )
        return Plural(
            "Which {count:words} card makes the {contest}?",
            "Which {count:words} cards make the {contest}?",
            count=size,
            contest=contest,
        )

    def terms(self, question: Question) -> Words:
        ranking = self.contest(question).ranking
        if ranking.fewest < ranking.size:
            return Phrase("Choose {most:words} or fewer.", most=ranking.size)
        return super().terms(question)

    def controls(self, question: Question) -> list[Control]:
        contest = self.contest(question)
        ranking = contest.ranking
        none = Option("no_low", Text("No low"), "n") if ranking.qualifier else None
        return [Pick("card", Phrase("The {contest}", contest=contest), none, ranking.fewest, ranking.size)]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return bar.category_seconds + bar.low_seconds

    def read(self, question: Question, form: Form) -> str:
        return self._no_low(question) if form.getlist("no_low") else super().read(question, form)

    def parse(self, question: Question, text: str) -> str:
        """Where suits do not matter, authors may also give the ranks alone, as in 7-6-4-2-A."""
        if text.lower().strip() in (NO_LOW, "none", "no"):
            return self._no_low(question)
        hand = self.asked_hand(question)
        letters = [letter for letter in text.upper().replace("10", "T") if letter.isalnum()]
        if (
            hand.ranking.suited_cards
            or len(letters) != hand.ranking.size
            or not set(letters) <= set(RANK_LETTERS)
        ):
            return super().parse(question, text)
        if cards := hand.pick(tuple(RANK_LETTERS.index(letter) + 2 for letter in letters)):
            return cards_reply(cards)
        raise ReplyError(Phrase("These cards cannot play {ranks}.", ranks=text))

    def _no_low(self, question: Question) -> str:
        contest = self.contest(question)
        if not contest.ranking.qualifier:
            raise ReplyError(
                Phrase(
                    "In {game} every hand has a {contest}. Choose its cards.",
                    game=question.game,
                    contest=contest,
                )
            )
        return NO_LOW

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return super().answer(question, reader) or NO_LOW

    def meaning(self, question: Question, reply: str) -> Hashable:
        return reply if reply == NO_LOW else super().meaning(question, reply)

    def cards_in(self, question: Question, reply: str) -> Cards:
        if reply == NO_LOW:
            return ()
        rank_of = self.contest(question).ranking.rank_of
        return tuple(sorted(stored_cards(reply), key=lambda card: -rank_of(card)))

    def say(self, question: Question, reply: str) -> Words:
        return Text("No low") if reply == NO_LOW else super().say(question, reply)

    def conclusion(self, question: Question) -> Words:
        hand = self.asked_hand(question)
        if not hand.value:
            return Text("there is no low")
        if hand.ranking.fewest < hand.ranking.size:
            return Phrase("{ranks} plays, for {hand}", ranks=Spelled(hand.ranks), hand=hand)
        return Phrase("the {contest} is {ranks}", contest=hand.contest, ranks=Spelled(hand.ranks))

    def explain(self, question: Question) -> list[Point]:
        hand = self.asked_hand(question)
        if not hand.value:
            return [Point(why_no_low([hand]))]
        if hand.contest.rule.exact:
            told = Text("{hand:name}: {ranks}, two from the hand and three from the board.")
        else:
            told = Text("{hand:name}: {ranks}.")
        return [Point(Phrase(told, hand=hand, ranks=Spelled(hand.ranks)), hand.plays), *remarks_on(hand)]

    def objection(self, question: Question, reply: str) -> Words:
        if reply == NO_LOW:
            return NOTHING
        hand, cards = self.asked_hand(question), stored_cards(reply)
        if objection := cannot_play(hand, cards):
            return objection
        if chosen := hand.value_of(cards):
            ranks = hand.ranking.ranks(chosen)
            if len(ranks) < len(cards):
                found = next(filter(None, starmap(clash, combinations(cards, 2))))
                return Phrase("{clash:capital}, so they cannot both play.", clash=found)
            why = decided(hand.ranking, hand.ranking.decide(hand.value, chosen))
            return Phrase("Yours is {ranks}. {why}.", ranks=Spelled(ranks), why=why)
        if highest := max((card.rank for card in cards if not card.low_bit), default=0):
            return Phrase("The {rank} is too high: a low is eight or better.", rank=Rank(highest))
        return Text("Your five hold a pair: a low needs five different ranks.")


KIND = GiveTheLow()
