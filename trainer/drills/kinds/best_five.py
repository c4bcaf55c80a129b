from functools import cache

from poker_rules import Game, Step, ranking_words, words
from trainer.drills.controls import Control, Pick
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Point
from trainer.drills.kinds.category import explain_hand
from trainer.drills.kinds.picking import PickingKind, cannot_play
from trainer.drills.question import Question, stored_cards


class BestFive(PickingKind):
    slug = "best-five"
    name = "Best five"
    place = 20
    low = False

    def offered(self, game: Game) -> bool:
        return any(contest.ranking.fewest == 5 for contest in self.contests(game))

    def as_played(self, game: Game) -> Game:
        return _with_a_choice(game)

    def prompt(self, question: Question) -> str:
        (contest,) = self.contests(question.game)
        return (
            f"Which five cards play for {contest.name}?"
            if question.game.is_split
            else "Which five cards play?"
        )

    def controls(self, question: Question) -> list[Control]:
        return [Pick("card", "The five that play")]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        # Five taps take about as long again as seeing the hand.
        return 2 * standards.category_seconds

    def say(self, question: Question, reply: str) -> str:
        return reply

    def conclusion(self, question: Question) -> str:
        return f"the best five make {ranking_words.a_hand(self.hand(question.holdings[0]))}"

    def explain(self, question: Question) -> list[Point]:
        return explain_hand(self.hand(question.holdings[0]))

    def objection(self, question: Question, reply: str) -> str:
        hand, five = self.hand(question.holdings[0]), stored_cards(reply)
        if objection := cannot_play(hand, five):
            return objection
        chosen = hand.value_of(five)
        step, place, better, worse = hand.ranking.decide(hand.value, chosen)[:4]
        makes = ranking_words.wording(hand.ranking).a_hand(chosen)
        if step is not Step.KICKER:
            return f"Your five make only {makes}."
        plays, played = (words.rank_name(ranks[place]) for ranks in (better, worse))
        return f"Your five make {makes} too, but the {plays} plays ahead of the {played}."


@cache
def _with_a_choice(game: Game) -> Game:
    return game._replace(hole=tuple(size for size in game.hole if size + game.board > 5))


KIND = BestFive()
