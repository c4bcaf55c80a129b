from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from poker_rules import GAMES, Game, parse_cards
from poker_rules.families import Family, by_family
from trainer.accounts.guests import find_learner, learner_key
from trainer.drills.coach.habits import habits
from trainer.drills.coach.mastery import Mastery, mastery
from trainer.drills.coach.tallies import Topic
from trainer.drills.kinds import Kind, count_chips, kinds_of
from trainer.house.rules import house_for
from trainer.practice.models import Mode, Tally
from trainer.practice.record.reviews import to_replay
from trainer.practice.record.totals import totals_of
from trainer.practice.rounds.challenges import REPLAY_HANDS
from trainer.practice.rounds.lifecycle import close_due
from trainer.practice.screen.training import chosen_games, own_games
from trainer.practice.standards.outlook import plan_report
from trainer.ui.language import say

_ON_THE_FELT = parse_cards("9h 8h 7h 6h 5c Kh")
_MOST_UNFINISHED = 3
# More games than this would make a long page on a phone, so they are folded into their families.
_MOST_UNFOLDED = 4

_Listing = tuple[Game, list[tuple[Kind, Mastery]]]


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    learner = find_learner(request)
    context: dict[str, object] = {
        "learner": learner,
        "games": [say(GAMES[game]) for game in chosen_games(learner)],
        "hand": _ON_THE_FELT,
    }
    if learner:
        close_due(learner.rounds.all())
        today = timezone.localdate().isoformat()
        # An assignment is already listed among what is due.
        unfinished = learner.rounds.filter(finished=None).exclude(mode=Mode.ASSIGNMENT)
        context |= {
            "plan": plan_report(learner, timezone.localdate()),
            "today": Tally.objects.filter(user=learner, topic=Topic.DAY, key=today).first(),
            "habits": habits(totals_of(learner, Topic.MISREAD))[:1],
            "misses": to_replay(learner, timezone.now()).order_by()[:REPLAY_HANDS].count(),
            "unfinished": unfinished.order_by("-pk")[:_MOST_UNFINISHED],
        }
    return render(request, "practice/home.html", context)


@require_safe
def drills(request: HttpRequest) -> HttpResponse:
    learner, house = find_learner(request), house_for(learner_key(request))
    totals, bar, own = totals_of(learner, Topic.SKILL), house.bar, own_games(learner)

    def standing(game: Game, kind: Kind) -> Mastery:
        key = f"{game.slug}/{kind.slug}"
        return mastery(key, totals.get((Topic.SKILL, key)), bar)

    def listed(games: Iterable[Game]) -> list[tuple[Family, list[_Listing]]]:
        return [
            (family, [(game, [(kind, standing(game, kind)) for kind in kinds_of(game)]) for game in members])
            for family, members in by_family(games).items()
        ]

    own_families = listed(GAMES[slug] for slug in own)
    context = {
        "house_name": house.rules.house,
        "own": own_families,
        "unfolded": [game for _, games in own_families for game in games if len(own) <= _MOST_UNFOLDED],
        "chips": (*count_chips.SKILL, standing(*count_chips.SKILL)),
        "others": listed(game for game in GAMES.values() if game.slug not in own),
    }
    return render(request, "practice/drills.html", context)
