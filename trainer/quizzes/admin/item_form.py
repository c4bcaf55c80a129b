"""The form for one item. Its fields are a spreadsheet's cells, and it shows those that the question needs."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from poker_rules import GAMES, Cards, PokerError, parse_cards
from poker_rules.phrases import Phrase
from trainer.drills.dealing.dealer import deal
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.diagnosis import misreads_of
from trainer.drills.house import House
from trainer.drills.kinds import kinds_of
from trainer.drills.kinds.base import MOST_SEATS
from trainer.drills.misreads import MISREADS
from trainer.drills.reader import Task
from trainer.practice.screen.forms import game_choices
from trainer.quizzes import boxes
from trainer.quizzes.bets import columns_for, has_bets, seats_cell, shows_cards
from trainer.quizzes.cells import (
    LONGEST_CARDS,
    ItemError,
    cells_of,
    cells_of_deal,
    contests_in,
    raises_in,
    read_item,
    usual_stake,
)
from trainer.quizzes.forms import TextField
from trainer.quizzes.models import LONGEST_TEXT, MOST_FROM_RECIPES, MOST_HANDS, USUAL_LEVEL, Item
from trainer.quizzes.names import ITEM_KINDS
from trainer.quizzes.reading import BOARDS, HANDS, PUT_IN, Cells, is_empty
from trainer.quizzes.stakes import STAKES
from trainer.ui.language import say
from trainer.ui.stale import STAMP, RefusesStale

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

FIXED, RECIPE = "fixed", "recipe"
NEW = {"mode": FIXED, "game": "holdem", "question": "winner", "level": str(USUAL_LEVEL), "count": "10"}
_BOARDS, _HANDS, _PUT_IN = ([column.replace(" ", "_") for column in each] for each in (BOARDS, HANDS, PUT_IN))
# A box for each seat stands for the one cell "folded".
_FOLDED = [f"folded_{number}" for number in range(1, MOST_SEATS + 1)]
_PIT = {column.replace(" ", "_"): column for column in boxes.COLUMNS}
_CARDS = [*_BOARDS, *_HANDS]
_DEALT = [*_CARDS, *_PUT_IN, *_FOLDED, "button", "chip", "contest", *_PIT]
_TYPED_AS_IS = {"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}


def _cell(
    label: "StrOrPromise", help_text: "StrOrPromise" = "", widget: forms.Widget | None = None
) -> forms.CharField:
    """Any text gets through: `read_item` does the checking."""
    return forms.CharField(label=label, help_text=help_text, required=False, widget=widget)


def _number(label: "StrOrPromise", help_text: "StrOrPromise" = "") -> forms.CharField:
    return _cell(label, help_text, forms.TextInput({"inputmode": "numeric", "maxlength": 12, **_TYPED_AS_IS}))


def _as_fields(cells: Cells) -> dict[str, str]:
    typed = {column.replace(" ", "_"): text for column, text in cells.items()}
    folded = typed.pop("folded", "").split()
    return typed | {name: "on" for number, name in enumerate(_FOLDED, 1) if str(number) in folded}


def _typed_for(item: Item) -> dict[str, str]:
    cells = _as_fields(cells_of(item))
    empty = dict.fromkeys([*_DEALT, "seats", "trap", "stake", "raise", "note"], "")
    return empty | NEW | cells | {"mode": RECIPE if item.count else FIXED, "place": str(item.position)}


class ItemForm(RefusesStale):
    mode = forms.ChoiceField(
        label=gettext_lazy("Kind of item"),
        choices={
            FIXED: gettext_lazy("A fixed deal"),
            RECIPE: gettext_lazy("A recipe, dealt afresh for each try"),
        },
        widget=forms.RadioSelect,
    )
    game = _cell(gettext_lazy("Game"), widget=forms.Select())
    question = _cell(gettext_lazy("Question"), widget=forms.Select())
    contest = _cell(gettext_lazy("Which hand to ask about"), widget=forms.Select())
    count = _number(gettext_lazy("How many hands"))
    level = _cell(
        gettext_lazy("Level"),
        widget=forms.Select(
            choices=[
                (1, gettext_lazy("1, easy")),
                (2, gettext_lazy("2, medium")),
                (3, gettext_lazy("3, hard")),
            ]
        ),
    )
    seats = _cell(gettext_lazy("Seats"), widget=forms.Select())
    trap = _cell(gettext_lazy("Misread to test"), widget=forms.Select())
    stake = _number(gettext_lazy("Stake"))
    button = _cell(gettext_lazy("Button"), widget=forms.Select())
    chip = _number(gettext_lazy("Smallest chip"), gettext_lazy("Empty means 1."))
    new_card = _cell(
        gettext_lazy("Dealer's new card"),
        gettext_lazy("If a game is bought. It replaces the dealer's highest card."),
        forms.TextInput({"maxlength": LONGEST_CARDS, **_TYPED_AS_IS}),
    )
    maximum = _number(gettext_lazy("Maximum payout"), gettext_lazy("Empty means the house's."))
    note = TextField(
        label=gettext_lazy("Note (optional)"),
        required=False,
        widget=forms.Textarea({"rows": 3, "maxlength": LONGEST_TEXT}),
    )
    place = forms.IntegerField(
        label=gettext_lazy("Place in the quiz"),
        required=False,
        min_value=1,
        max_value=MOST_HANDS,
        help_text=gettext_lazy("Type another number to move it. A new item goes last."),
    )

    def __init__(self, typed: Mapping[str, Any], house: House, replacing: Item | None = None) -> None:
        """`replacing` is the stored item that this is to be saved over."""
        super().__init__(dict(typed), initial=_typed_for(replacing) if replacing else {}, label_suffix="")
        self.house = house
        self.item: Item | None = None
        self.fields["count"].help_text = _("A quiz's recipes may deal %(most)s in all.") % {
            "most": MOST_FROM_RECIPES
        }
        self.fields["note"].help_text = _("Shown with the feedback. Up to %(most)s characters.") % {
            "most": intcomma(LONGEST_TEXT)
        }
        hands = [_("Hand %(number)s") % {"number": number} for number in range(1, MOST_SEATS + 1)]
        for name, label in zip(_CARDS, [_("Board"), _("Bottom board"), *hands], strict=True):
            widget = forms.TextInput({"maxlength": LONGEST_CARDS, **_TYPED_AS_IS})
            self.fields[name] = _cell(label, widget=widget)
        for number, (put_in, folded) in enumerate(zip(_PUT_IN, _FOLDED, strict=True), 1):
            seat = {"number": number}
            self.fields[put_in] = _number(_("Seat %(number)s put in") % seat)
            self.fields[folded] = forms.BooleanField(
                label=_("Seat %(number)s folded") % seat,
                required=False,
                widget=forms.CheckboxInput({"autocomplete": "off"}),
            )
        self.fields["raise"] = _cell(_("Raise"), widget=forms.Select())
        self._add_boxes()
        self.is_recipe = typed.get("mode") == RECIPE
        self.played = GAMES.get(typed.get("game", ""), GAMES[NEW["game"]])
        self.kind = ITEM_KINDS.get(typed.get("question", ""), ITEM_KINDS[NEW["question"]])
        self.unused: set[str] = set()
        self._offer_choices()
        self._fit_to_question()

    def _add_boxes(self) -> None:
        for box in boxes.BOXES:
            labels = {
                box.ante: _("Box %(number)s: ante"),
                box.raised: _("Box %(number)s: raise, in antes"),
                box.side: _("Box %(number)s: side bet"),
                box.insurance: _("Box %(number)s: insurance"),
            }
            for name, column in _PIT.items():
                if column in labels:
                    self.fields[name] = _number(labels[column] % {"number": box.number})

    @classmethod
    def opening(cls, item: Item, house: House) -> "ItemForm":
        """The form is bound even before it is posted, for the preview's sake, so it is given its stamp."""
        typed = _typed_for(item)
        return cls(typed | {STAMP: cls(typed, house, item)[STAMP].initial}, house)

    def as_shown(self) -> "ItemForm":
        """After a stale save the fields mix typed and newer values, and the preview must follow them."""
        shown = ItemForm({field.name: field.value() for field in self}, self.house)
        shown.full_clean()
        return shown

    def clean(self) -> None:
        used = {name: text for name, text in self.cleaned_data.items() if name not in {STAMP, *self.unused}}
        cells = {name.replace("_", " "): text for name, text in used.items() if isinstance(text, str)}
        folded = [number for number, name in enumerate(_FOLDED, 1) if used.get(name)]
        cells["folded"] = seats_cell(folded)
        if self.is_recipe and is_empty(cells.get("count", "")):
            self.add_error("count", _("Say how many hands to deal."))
            cells["count"] = "1"
        try:
            self.item = read_item(cells, self.house)
        except ItemError as error:
            for column, cause in error.problems:
                name = _FOLDED[max(folded, default=1) - 1] if column == "folded" else column.replace(" ", "_")
                self.add_error(name, cause)

    def dealt(self, rng: Random) -> "ItemForm":
        """This form with new cards, or with the reason why there are none. A typed stake stays if it can."""
        recipe = ItemForm({**self.data, "mode": RECIPE, "count": "1"}, self.house)
        recipe.full_clean()
        if recipe.item is None:
            self.errors.clear()
            self.errors.update(recipe.errors)
            self.item = None
            return self
        drawn = dict.fromkeys(_DEALT, "") | _as_fields(
            cells_of_deal(deal(recipe.item.drill, rng, self.house))
        )
        kept = {name: self.data[name] for name in ("stake", "raise") if self.data.get(name)}
        if drawn["maximum"] == str(self.house.rules.maximum_payout):
            drawn["maximum"] = ""
        if drawn["insurance_1"] or Task.CAP_PAYOUT in self.kind.tasks:
            # These were dealt to suit the dealt ante.
            kept.pop("stake", None)
        if "stake" in kept and self.kind.stake_name:
            # The dealt chip might not divide the typed pot.
            kept["chip"] = self.data.get("chip", "")
        return ItemForm({**self.data, **drawn, **kept}, self.house)

    def excuse_what_is_not_typed_yet(self) -> None:
        for name in (*_CARDS, *_PUT_IN):
            if not self.data.get(name):
                self.errors.pop(name, None)

    @property
    def takes_cards(self) -> bool:
        return shows_cards(self.kind) and not self.is_recipe

    @property
    def takes_bets(self) -> bool:
        return has_bets(self.kind)

    @property
    def deal_fields(self) -> list[forms.BoundField]:
        """The boards, and then each seat's fields together."""
        seats = zip(_HANDS, _PUT_IN, _FOLDED, strict=True)
        return [self[name] for name in chain(_BOARDS, *seats)]

    @property
    def pit_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in _PIT]

    @property
    def cards_so_far(self) -> list[tuple[str, Cards]]:
        """To draw while the deal is not yet whole."""
        rows = []
        for field in (self[name] for name in _CARDS):
            cards: Cards = ()
            for word in str(field.value() or "")[:LONGEST_CARDS].split():
                with suppress(PokerError):
                    cards += parse_cards(word)
            if cards and field.name not in self.unused:
                rows.append((str(field.label), cards))
        return rows

    def _offer_choices(self) -> None:
        """What does not fit stays on offer, apart, so that the form also works without JavaScript."""
        game, kind = self.played, self.kind
        traps = misreads_of(game.slug, kind.slug) if kind.offered(game) else ()
        choices: dict[str, list[Any]] = {
            "game": game_choices(),
            "question": _fitting_first(
                ITEM_KINDS, kinds_of(game), _("Not in %(game)s") % {"game": say(game)}
            ),
            "trap": [("", _("Any, or none")), *_fitting_first(MISREADS, traps, _("Not in this question"))],
            "seats": [("", _("Any")), *((count, count) for count in range(2, MOST_SEATS + 1))],
            "contest": [
                (each.name if at else "", say(Phrase("{contest:capital}", contest=each)))
                for at, each in enumerate(contests_in(game, kind))
            ],
            "button": [
                ("", _("The last seat")),
                *((at, _("Seat %(number)s") % {"number": at}) for at in range(1, MOST_SEATS + 1)),
            ],
            "raise": [
                (times, _("%(times)s × the ante") % {"times": times}) for times in raises_in(game, kind)
            ],
        }
        for name, offered in choices.items():
            self.fields[name].widget.choices = offered

    def _fit_to_question(self) -> None:
        kind, fields = self.kind, self.fields
        game = kind.as_played(self.played) if kind.offered(self.played) else self.played
        seats = kind.seat_range(game)
        needed = {
            "count": self.is_recipe,
            "seats": len(seats) > 1,
            "contest": not self.is_recipe and contests_in(game, kind),
            "stake": not self.is_recipe and kind.stake_name,
            "raise": not self.is_recipe and len(raises_in(game, kind)) > 1,
        }
        taken = [] if self.is_recipe else columns_for(game, kind)
        needed |= {name: name in taken for name in ("button", "chip")}
        for at, (put_in, folded) in enumerate(zip(_PUT_IN, _FOLDED, strict=True)):
            needed[put_in] = needed[folded] = "folded" in taken and (at < seats[-1] or self.data.get(put_in))
            fields[put_in].widget.attrs["placeholder"] = _("optional") if at >= seats[0] else ""
        fitting = _BOARDS[: game.boards] + _HANDS[: seats[-1]]
        for name in _CARDS:
            # Cards that no longer fit stay in sight, to be cleared by the author and not behind their back.
            needed[name] = self.takes_cards and (name in fitting or self.data.get(name))
            wanted = _how_many((game.board,) if name in _BOARDS else game.hole)
            fields[name].widget.attrs["placeholder"] = _("optional") if name in _HANDS[seats[0] :] else wanted
        # A box's bets are asked for once it has cards.
        dealt_in = max(box.number for box in boxes.BOXES if not box.seat or self.data.get(_HANDS[box.seat]))
        shown, allowed = (boxes.columns_for(game, kind, count) for count in (dealt_in, len(boxes.BOXES)))
        for name, column in _PIT.items():
            needed[name] = not self.is_recipe and column in (allowed if self.data.get(name) else shown)
        if game.boards > 1:
            fields["board"].label = _("Top board")
        self.unused = {name for name, is_needed in needed.items() if not is_needed}
        if game.casino and seats[0] > 1:
            fields["hand_1"].label, fields["hand_2"].label = _("Player"), _("Dealer")
            for box in boxes.BOXES[1 : seats[-1] - 1]:
                fields[_HANDS[box.seat]].label = _("Box %(number)s") % {"number": box.number}
        fields["stake"].label = STAKES[kind.stake_name or "stake"].label
        fields["stake"].help_text = _("In whole chips, up to %(most)s. Empty means %(usual)s.") % {
            "most": intcomma(LARGEST),
            "usual": usual_stake(kind),
        }


def _how_many(sizes: tuple[int, ...]) -> str:
    count = f" {_('or')} ".join(map(str, sizes))
    return ngettext("%(count)s card", "%(count)s cards", sizes[-1]) % {"count": count}


def _fitting_first(known: Mapping[str, Any], fitting: Any, heading: str) -> list[Any]:
    others = [(slug, say(each)) for slug, each in known.items() if each not in fitting]
    return [(each.slug, say(each)) for each in fitting] + [(heading, others)] * bool(others)
