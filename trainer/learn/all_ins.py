"""An all-in, laid out for the checker and the lessons in the words of the drills that ask about it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from poker_rules import BetError, Cards, Game, Rules
from poker_rules.betting import Betting
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills import question
from trainer.drills.kinds.all_in import KIND as ALL_IN
from trainer.drills.narration.all_ins import building, pushing
from trainer.drills.narration.sentences import headline
from trainer.drills.narration.showdowns import seat_name
from trainer.learn.verdicts import Seat, Stakes, Verdict, verdict_on


class Working(NamedTuple):
    """How the pots are built and, once the cards are known, pushed."""

    deal: question.Question
    built: list[Words]
    pushed: Sequence[Words] = ()


def build_pots(game: Game, betting: Betting) -> Working:
    """All that can be told without the cards."""
    seats = [question.Seat((), chips, seat not in betting.live) for seat, chips in enumerate(betting.put_in)]
    deal = question.Question(game, ALL_IN.slug, tuple(seats), button=betting.button, chip=betting.chip)
    if not deal.pots.pots:
        raise BetError(Text("Only one seat has put anything in, so there is no pot."))
    return Working(deal, list(building(deal.pots, deal.live)))


def push_pots(
    working: Working, hands: Mapping[int, Cards], boards: Sequence[Cards], rules: Rules
) -> tuple[Verdict, Working]:
    """`hands` has the live seats' cards by place. The verdict has every seat, folded or not."""
    game = working.deal.game
    verdict = verdict_on(game, hands, boards, rules, Stakes())
    held = [seat._replace(cards=hands.get(place, ())) for place, seat in enumerate(working.deal.seats)]
    deal = replace(working.deal.with_cards(held, boards), rules=rules)
    settled = game.has_button or not deal.award.uneven_tie
    shown = dict(zip(hands, verdict.seats, strict=True))
    seats = [
        shown.get(place, Seat(seat_name(game, place)))._replace(
            honours=[badge] if settled and (badge := ALL_IN.show(deal, place).wins) else [],
            put_in=seat.put_in,
            has_button=game.has_button and place == deal.button,
        )
        for place, seat in enumerate(deal.seats)
    ]
    if not settled:
        why = Phrase(
            "These bets leave an odd chip between tied seats, and in {game} "
            "rule books disagree on who gets it. Ask for the rule where you play.",
            game=game,
        )
        return verdict._replace(
            headline=Text("The house must place an odd chip"), reasons=[why], seats=seats
        ), working
    # Building the pots has already said what goes back.
    _returned, *pushed = pushing(deal.award)
    verdict = verdict._replace(headline=headline(ALL_IN.conclusion(deal)), reasons=[], seats=seats)
    return verdict, working._replace(pushed=pushed)
