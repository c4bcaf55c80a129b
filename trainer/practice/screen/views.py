"""Endless practice."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from poker_rules import GAMES
from trainer.accounts.guests import ensure_learner, find_learner
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.kinds import KINDS
from trainer.drills.question import LEVELS
from trainer.practice.addresses import drill_options, drill_path, read_drill
from trainer.practice.screen.forms import GamesForm
from trainer.practice.screen.play import play
from trainer.practice.screen.sources import DrillSource, TrainSource
from trainer.practice.screen.training import choose_games, own_games
from trainer.repeats.middleware import handles_repeats
from trainer.standards.plans import plan_of
from trainer.ui.posts import form_methods


def playable(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A view that takes answers. A question's token already makes a repeated one count once."""
    return handles_repeats(form_methods(view))


@playable
def drill(request: HttpRequest, game: str, kind: str) -> HttpResponse:
    try:
        chosen = read_drill(game, kind, request.GET)
        return play(request, DrillSource(request, chosen), options=lambda: _options(chosen))
    except DrillError as error:
        return no_such_drill(request, error)


def no_such_drill(request: HttpRequest, error: DrillError) -> HttpResponse:
    return render(request, "practice/no_such_drill.html", {"reason": error}, status=404)


def _options(drill: Drill) -> dict[str, object]:
    seats = KINDS[drill.kind].seat_range(GAMES[drill.game])
    return {
        "drill": drill,
        "fields": {"skill": f"{drill.game}/{drill.kind}", **drill_options(drill)}.items(),
        "levels": [(level, drill_path(drill._replace(level=level))) for level in LEVELS],
        "seats": [(count, drill_path(drill._replace(seats=count))) for count in (0, *seats) if seats[1:]],
    }


@playable
def train(request: HttpRequest) -> HttpResponse:
    return play(request, TrainSource(request))


@form_methods
def games(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = GamesForm(initial={"games": own_games(find_learner(request))})
    elif (form := GamesForm(request.POST)).is_valid():
        choose_games(ensure_learner(request), form.cleaned_data["games"])
        return redirect("practice:train")
    return render(request, "practice/games.html", {"form": form, "plan": plan_of(find_learner(request))})
