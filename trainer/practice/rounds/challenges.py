"""The rounds that learners set themselves."""

from math import ceil
from random import Random

from django.db.models import Max
from django.urls import reverse
from django.utils import timezone

from trainer.accounts.models import User
from trainer.drills.coach.assessment import pass_mark
from trainer.drills.coach.choosing import DEFAULT_GAMES
from trainer.drills.coach.mastery import SLOW
from trainer.drills.coach.standards import FEWEST_IN_A_TEST, of_every_kind
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import House
from trainer.practice.addresses import drill_key, drill_path, keyed_title, training_key
from trainer.practice.models import Mode, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.reviews import brought_back, to_replay
from trainer.practice.rounds.lifecycle import start
from trainer.practice.screen.training import own_games
from trainer.standards.models import Standard
from trainer.standards.plans import house_under

SPRINT_SECONDS = 60
AUDITION_HANDS = FEWEST_IN_A_TEST
REPLAY_HANDS = 20
WITH_BESTS = (Mode.SPRINT, Mode.STREAK)


def start_drill_round(user: User, drill: Drill, mode: Mode, size: int = 0) -> Round:
    round = Round(
        user=user,
        mode=mode,
        home=drill_path(drill),
        drill=drill_key(drill),
        size=size,
    )
    return start(round, seconds=SPRINT_SECONDS if mode == Mode.SPRINT else 0)


def start_training_round(user: User, size: int, level: int = 0) -> Round:
    home = reverse("practice:train")
    return start(Round(user=user, mode=Mode.ROUND, home=home, drill=training_key(level), size=size))


def several_games(user: User) -> tuple[str, ...]:
    """The learner's games, with the default ones mixed in if they have only one."""
    games = own_games(user)
    return games if games[1:] else tuple(dict.fromkeys(games + DEFAULT_GAMES))


def start_audition(user: User, house: House, rng: Random, standard: Standard | None = None) -> Round:
    """A sample of the standard, or else of the learner's games, with twice the time that it allows.

    One that is under way is resumed, since it would otherwise run out as a fail.
    """
    if under_way := user.rounds.filter(mode=Mode.AUDITION, finished=None, deadline__gt=timezone.now()).last():
        return under_way
    round = Round(user=user, mode=Mode.AUDITION, withheld=True)
    if standard:
        wanted, house = standard.frozen(), house_under(standard, house)
        round.standard, round.named_after = wanted.to_json(), str(standard.pk)
    else:
        wanted = of_every_kind(several_games(user), house.bar, rng)
    drills = wanted.sample(wanted.test_size if standard else AUDITION_HANDS, rng)
    round.pass_mark = pass_mark(wanted, [(each.game, each.kind) for each in drills])
    seconds = {each.drill: each.seconds for each in wanted.requirements}
    minutes = ceil(SLOW * sum(seconds[each] for each in drills) / 60)
    return start(round, [PendingQuestion(deal(each, rng, house)) for each in drills], 60 * minutes)


def start_replay(user: User, house: House, rng: Random) -> Round | None:
    """None if there is nothing to replay."""
    hands = [
        brought_back(review, house.rules, rng) for review in to_replay(user, timezone.now())[:REPLAY_HANDS]
    ]
    rng.shuffle(hands)
    return start(Round(user=user, mode=Mode.REPLAY), hands) if hands else None


def best_of_the_others(round: Round) -> int:
    """The score that this sprint or streak must beat. Later rounds count, since an old one may be resumed."""
    alike = Round.objects.filter(user_id=round.user_id, mode=round.mode, drill=round.drill)
    best: int = alike.exclude(pk=round.pk).aggregate(best=Max("right", default=0))["best"]
    return best


def personal_bests(user: User) -> dict[str, dict[str, int]]:
    """For each drill's title, the best of each mode."""
    rounds = Round.objects.filter(user=user, mode__in=WITH_BESTS, right__gt=0)
    bests: dict[str, dict[str, int]] = {}
    for key, mode, best in rounds.values_list("drill", "mode").annotate(Max("right")):
        # A focused drill has the same title as its unfocused twin.
        of_title = bests.setdefault(keyed_title(key), {})
        of_title[mode] = max(best, of_title.get(mode, 0))
    return dict(sorted(bests.items()))
