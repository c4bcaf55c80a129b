"""Starting a live round."""

from random import Random
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from poker_rules import GAMES
from trainer.accounts.models import User
from trainer.classes.live import dealing
from trainer.classes.live.models import LiveHand, LiveRound
from trainer.classes.models import Classroom
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, count_chips
from trainer.practice.addresses import drill_key, keyed_drill
from trainer.practice.rounds.forms import LEVEL_NAMES
from trainer.practice.screen.forms import game_choices
from trainer.quizzes.models import QuizSet
from trainer.ui.language import say

SIZES = (5, 10, 20)
SECONDS = (10, 20, 30, 60, 120)
USUAL_DRILL = Drill("holdem", "winner")


def _kind_choices() -> list[tuple[str, str]]:
    return [(kind.slug, say(kind)) for kind in sorted(KINDS.values(), key=lambda kind: kind.place)]


def _size_choices() -> list[tuple[int, str]]:
    sized = [(size, ngettext("%(hands)s hand", "%(hands)s hands", size) % {"hands": size}) for size in SIZES]
    return [(0, _("Until you end it")), *sized]


def _clock_choices() -> list[tuple[int, str]]:
    timed = [
        (each, ngettext("%(seconds)s second a hand", "%(seconds)s seconds a hand", each) % {"seconds": each})
        for each in SECONDS
    ]
    return [(0, _("No clock")), *timed]


class KindSelect(forms.Select):
    """Each option lists its games, so that a script can leave out those that the chosen game lacks."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        kind = KINDS[value]
        games = [slug for slug, game in GAMES.items() if kind.offered(game) or kind is count_chips.KIND]
        option["attrs"]["data-games"] = " ".join(games)
        return option


class StartForm(forms.Form):
    """The button that was pressed gives `source`; with none it is a drill. A valid form has dealt `hands`."""

    hands: list[LiveHand]

    game = forms.ChoiceField(label=gettext_lazy("Game"), choices=game_choices, required=False)
    kind = forms.ChoiceField(
        label=gettext_lazy("Question"), choices=_kind_choices, required=False, widget=KindSelect
    )
    level = forms.TypedChoiceField(
        label=gettext_lazy("Level"), choices=LEVEL_NAMES.items(), coerce=int, required=False
    )
    quiz_set = forms.ModelChoiceField(
        QuizSet.objects.none(), label=gettext_lazy("Quiz"), required=False, empty_label=None
    )
    size = forms.TypedChoiceField(
        label=gettext_lazy("Length"),
        choices=_size_choices,
        coerce=int,
        required=False,
        help_text=gettext_lazy("A quiz has its own."),
    )
    seconds = forms.TypedChoiceField(
        label=gettext_lazy("Clock"), choices=_clock_choices, coerce=int, required=False
    )
    gather = forms.BooleanField(label=gettext_lazy("Show the QR code before the first hand"), required=False)
    leaderboard = forms.BooleanField(label=gettext_lazy("Show a leaderboard, with names"), required=False)

    def __init__(self, data: Any, classroom: Classroom, instructor: User, house: House) -> None:
        last = classroom.live_rounds.filter(remedial=False).exclude(drills="").order_by("pk").last()
        drill = keyed_drill(last.drills) if last else USUAL_DRILL
        super().__init__(data, initial={"game": drill.game, "kind": drill.kind, "level": drill.level})
        self.round, self.house = LiveRound(classroom=classroom), house
        sets = QuizSet.objects.usable_by(instructor).order_by("state", "title")
        self.fields["quiz_set"].queryset = sets  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.errors:
            return
        data, round = self.cleaned_data, self.round
        round.size, round.seconds = data["size"] or 0, data["seconds"] or 0
        round.leaderboard = data["leaderboard"]
        try:
            self.hands = self._deal(self.data.get("source", ""), Random())
        except DrillError as error:
            raise ValidationError(say(error)) from None

    def _deal(self, source: str, rng: Random) -> list[LiveHand]:
        round, house = self.round, self.house
        if source == "set":
            if not (quiz_set := self.cleaned_data["quiz_set"]):
                raise DrillError(_("Choose a quiz."))
            hands = dealing.from_set(round, quiz_set, house, rng)
            round.title, round.size = quiz_set.title, len(hands)
            return hands
        round.remedial = source == "misreads"
        drills = dealing.weak_spots(round.classroom, house) if round.remedial else [self._drill()]
        round.drills = " ".join(map(drill_key, drills))
        return [dealing.from_drill(round, 1, house, rng)]

    def _drill(self) -> Drill:
        game, kind = self.cleaned_data["game"], self.cleaned_data["kind"]
        if not (game and kind):
            raise DrillError(_("Choose a game and a question."))
        if kind == count_chips.KIND.slug:
            game = count_chips.SKILL[0].slug
        return Drill(game, kind, self.cleaned_data["level"] or USUAL_DRILL.level)
