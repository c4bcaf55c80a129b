"""The library, and a set's own page."""

from collections import defaultdict
from collections.abc import Sequence
from http import HTTPStatus
from random import Random
from typing import NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F, Sum
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from trainer.accounts.guests import ensure_learner, find_learner
from trainer.drills.dealing.dealer import DrillError
from trainer.drills.kinds import skills
from trainer.house.rules import house_for
from trainer.practice.models import Round
from trainer.quizzes.limits import TooManyStartsError, count_start
from trainer.quizzes.models import QuizSet
from trainer.quizzes.starters import install_starters
from trainer.quizzes.tries import start_try, tries_of
from trainer.ui.language import say

_SETS_A_PAGE, _TRIES_A_PAGE = 30, 20


class Standing(NamedTuple):
    under_way: Round | None
    best: Round | None


def library(request: HttpRequest) -> HttpResponse:
    # A site that was set up with a plain `migrate` has not had them yet.
    install_starters()
    sets = QuizSet.objects.published().exclude(items=None).with_sizes()
    page = Paginator(sets, _SETS_A_PAGE).get_page(request.GET.get("page"))
    tries = defaultdict(list)
    for round in tries_of(find_learner(request)).annotate(of_set=F("quiz_try__quiz_set")):
        tries[round.of_set].append(round)
    shelf = [(each, _standing(tries[each.pk])) for each in page]
    return render(request, "quizzes/library.html", {"page": page, "shelf": shelf})


def quiz_set(request: HttpRequest, pk: int) -> HttpResponse:
    learner = find_learner(request)
    found = QuizSet.objects.with_sizes().filter(pk=pk).first()
    tries = list(tries_of(learner).filter(quiz_try__quiz_set=found)) if found else []
    # Whoever has tried a set keeps its page, and their results, when it leaves the library.
    if not found or not (found.is_published or tries or found.editable_by(learner)):
        return render(request, "quizzes/gone.html", status=404)
    standing = _standing(tries)
    status = HTTPStatus.OK
    if request.method == "POST":
        try:
            return redirect(standing.under_way or _start(request, found))
        except TooManyStartsError as error:
            messages.error(request, str(error))
            status = HTTPStatus.TOO_MANY_REQUESTS
    context = {
        "quiz_set": found,
        "standing": standing,
        "page": Paginator(tries, _TRIES_A_PAGE).get_page(request.GET.get("page")),
        "contents": _contents(found),
        "may_edit": found.editable_by(learner),
    }
    return render(request, "quizzes/set.html", context, status=status)


def _start(request: HttpRequest, quiz_set: QuizSet) -> Round | QuizSet:
    """Where to go next."""
    if not quiz_set.is_published:
        messages.error(request, _("This quiz is not in the library, so it cannot be started."))
        return quiz_set
    count_start(request, sum(hands for *_, hands in _contents(quiz_set)))
    learner = ensure_learner(request)
    house = house_for(learner.key)
    try:
        return start_try(learner, quiz_set, house, Random())
    except DrillError as error:
        if house.rules.house:
            told = _("%(reason)s You are using the rules of “%(house)s”; another house may allow it.")
        else:
            told = _("%(reason)s Its author can mend that in the admin.")
        messages.error(request, told % {"reason": say(error), "house": house.rules.house})
        return quiz_set


def _standing(tries: Sequence[Round]) -> Standing:
    scored = [round for round in tries if round.finished and not round.withheld]
    return Standing(
        next((round for round in tries if not round.finished), None),
        max(scored, key=lambda round: round.percent, default=None),
    )


def _contents(quiz_set: QuizSet) -> list[tuple[str, str, int]]:
    """How many hands it has of each game and kind."""
    counts = quiz_set.items.values_list("game", "kind").annotate(hands=Sum(Coalesce("count", 1))).order_by()
    hands = {(game, kind): count for game, kind, count in counts}
    return [
        (say(game), say(kind), count)
        for game, kind in skills()
        if (count := hands.get((game.slug, kind.slug)))
    ]
