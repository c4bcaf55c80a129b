from functools import cache
from itertools import combinations

from poker_rules import Game, Step
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.words.facts import HandValue, Rank
from trainer.drills.controls import Control, Pick
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.picking import PickingKind, cannot_play
from trainer.drills.narration.hands import explain_hand
from trainer.drills.narration.sentences import (
    Point,
)
from trainer.drills.question import Question, stored_cards


class BestFive(PickingKind):
    slug = "best-five"
    name = Text("Best five")
    place = 20
    low = False

    def offered(self, game: Game) -> bool:
        return any(contest.ranking.fewest == 5 for contest in self.contests(game))

    def as_played(self, game: Game) -> Game:
        return _with_a_choice(game)

    def can_be_missed(self, question: Question) -> bool:
        # A royal flush and a wild card make a royal flush whichever card is left out.
        hand = self.asked_hand(question)
        return any(
            hand.value_of(five) != hand.value or not hand.may_play(five)
            for five in combinations(hand.cards, 5)
        )

    def prompt(self, question: Question) -> Words:
        contest = self.contest(question)
        if question.game.boards > 1:
            return Phrase("Which five play on the {contest} board?", contest=contest)
        if question.game.is_split:
            return Phrase("Which five cards play for {contest}?", contest=contest)
        return Text("Which five cards play?")

    def controls(self, question: Question) -> list[Control]:
        return [Pick("card", Text("The five that play"))]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        # Five taps take about as long again as seeing the hand.
        return 2 * bar.category_seconds

    def conclusion(self, question: Question) -> Words:
        return Phrase("the best five make {hand}", hand=self.asked_hand(question))

    def explain(self, question: Question) -> list[Point]:
        return explain_hand(self.asked_hand(question))

    def objection(self, question: Question, reply: str) -> Words:
        hand, five = self.asked_hand(question), stored_cards(reply)
        if objection := cannot_play(hand, five):
            return objection
        chosen = hand.value_of(five)
        step, place, better, worse = hand.ranking.decide(hand.value, chosen)[:4]
        makes = HandValue(hand.ranking, chosen)
        if step is not Step.KICKER:
            return Phrase("Your five make only {hand}.", hand=makes)
        return Phrase(
            "Your five make {hand} too, but the {better} plays ahead of the {worse}.",
            hand=makes,
            better=Rank(better[place]),
            worse=Rank(worse[place]),
        )


@cache
def _with_a_choice(game: Game) -> Game:
    return game._replace(hole=tuple(size for size in game.hole if size + game.board > 5))


KIND = BestFive()
