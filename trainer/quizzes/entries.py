"""An item as its author sees it: with the engine's answer under the house rules of the day."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from poker_rules import GAMES, Game, PokerError
from poker_rules.phrases import Phrase
from trainer.drills.dealing.dealer import DrillError, deal
from trainer.drills.diagnosis import traps_in
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, Kind
from trainer.drills.kinds.base import Point
from trainer.drills.kinds.settle_replies import named
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.payouts import spots
from trainer.drills.question import Question, Seat
from trainer.practice.screen.presenters import said
from trainer.quizzes.cells import cells_of
from trainer.quizzes.models import Item
from trainer.quizzes.stakes import STAKES
from trainer.ui.language import say


@dataclass
class Entry:
    item: Item
    house: House

    @property
    def game(self) -> Game:
        return GAMES[self.item.game]

    @property
    def kind(self) -> Kind:
        return KINDS[self.item.kind]

    @cached_property
    def problem(self) -> str:
        """Why it cannot be asked, as can happen when the house rules change after it is saved."""
        try:
            if self.item.count:
                self.item.drill.check(self.house)
            else:
                self.kind.check(self.question)
        except (DrillError, PokerError) as error:
            return say(error)
        return ""

    @cached_property
    def question(self) -> Question:
        """For a recipe, one example."""
        if self.item.count:
            return deal(self.item.drill, Random(0), self.house)
        return self.item.question(self.house.rules)

    @property
    def answer(self) -> str:
        """In English, which an `answer` column reads back in any language. A recipe has none."""
        return str(self._reply())

    @property
    def said_answer(self) -> str:
        return say(self._reply())

    def _reply(self) -> object:
        if self.item.count or self.problem:
            return ""
        return self.kind.say(self.question, self.kind.answer(self.question))

    @property
    def stake(self) -> str:
        return STAKES[self.kind.stake_name].amount % {"amount": intcomma(self.item.stake)}

    @property
    def seats(self) -> list[tuple[str, Seat]]:
        return [(say(self.question.seat_name(at)), seat) for at, seat in enumerate(self.question.seats)]

    @property
    def other_bets(self) -> list[str]:
        """What lies on a table against the dealer, where that is more than one box's main bets."""
        item, told = self.item, []
        for spot in spots(self.question) if item.boxes else ():
            if spot.stake:
                told.append(Phrase("{bet}: {stake:amount}", bet=named(self.question, spot), stake=spot.stake))
        if item.discards:
            told.append(Phrase("The dealer's {card} is replaced", card=self.question.discards[0]))
        if item.maximum:
            told.append(Phrase("Maximum payout: {most:amount}", most=item.maximum))
        return [say(each) for each in told]

    @property
    def drawn_answer(self) -> Point:
        return said(self.question, self.kind.answer(self.question))

    @property
    def traps(self) -> list[Misread]:
        return traps_in(self.question)

    @property
    def recipe(self) -> str:
        """A list of its terms."""
        item = self.item
        hands = ngettext("%(count)s hand dealt afresh", "%(count)s hands dealt afresh", item.count or 0)
        parts = [hands % {"count": item.count}, _("level %(level)s") % {"level": item.level}]
        if item.seats > 1:
            parts.append(ngettext("%(count)s seat", "%(count)s seats", item.seats) % {"count": item.seats})
        if item.trap:
            parts.append(_("testing “%(misread)s”") % {"misread": say(MISREADS[item.trap])})
        return ", ".join(parts)

    @property
    def normal_form(self) -> str:
        cells = cells_of(self.item)
        return "; ".join(f"{column}: {text}" for column, text in cells.items() if column != "note")
