from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from poker_rules import GAMES
from trainer.accounts.guests import learner_key
from trainer.house.rules import house_for
from trainer.learn import checker, lessons
from trainer.learn.bets import TypedBets
from trainer.learn.boxes import STAKED, TypedRound, box_at
from trainer.learn.glossary import NAMES, TERMS
from trainer.learn.rows import MOST_SEATS
from trainer.practice.screen.forms import game_choices
from trainer.ui.language import say

FIRST_GAME = "holdem"
# The value of `add` and `remove` that brings out the fields of an all-in, and puts them away.
BETS = "bets"
# Likewise for the boxes and bets of a game against the dealer.
ROUND = "round"


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/index.html", {"parts": lessons.PARTS})


@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in lessons.LESSONS:
        raise Http404("There is no such lesson.")
    found = lessons.LESSONS[slug]
    context = {"lesson": found, "next_lesson": lessons.after(found), "house": house_for(learner_key(request))}
    return render(request, f"learn/lessons/{found.slug}.html", context)


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    terms = sorted(TERMS, key=lambda entry: say(entry[0]))
    return render(request, "learn/glossary.html", {"terms": terms, "names": NAMES})


@require_safe
def check(request: HttpRequest) -> HttpResponse:
    slug = request.GET.get("game") or FIRST_GAME
    game = GAMES.get(slug, GAMES[FIRST_GAME])
    hands, boards = request.GET.getlist("seat"), request.GET.getlist("board")
    bets, round = _bets(request.GET), _round(request.GET)
    if bets:
        hands += [""] * (len(bets.put_in) - len(hands))
    refusal = ""
    if slug not in GAMES:
        refusal = _('There is no game called "%(name)s". Choose one from the list.') % {"name": slug[:30]}
    elif len(hands) > MOST_SEATS:
        refusal = _("The checker takes %(most)s seats at most, and this deal has %(seats)s.") % {
            "most": MOST_SEATS,
            "seats": len(hands),
        }
    if "add" in request.GET and request.GET["add"] not in (BETS, ROUND):
        hands.append("")
    numbers = {str(number): number for number in range(1, len(hands) + 1)}
    if removed := numbers.get(request.GET.get("remove", "")):
        bets = bets.without(removed, len(hands)) if bets else None
        round = round.without(box_at(removed - 1)) if round else None
        del hands[removed - 1]
    house = house_for(learner_key(request))
    checked = checker.check(
        game,
        hands[:MOST_SEATS],
        boards,
        house.rules,
        None if game.casino else bets,
        round=round if game.casino else None,
        judge=not refusal,
    )
    context = {
        "check": checked,
        "house": house,
        "refusal": refusal,
        "unused_bets": game.casino and bets and any(bets.put_in),
        "unused_round": round and round.has_more_than(game),
        "unused_board": any(typed.strip() for typed in boards[game.boards :]),
        "unused_seats": any(typed.strip() for typed in hands[len(checked.seats) : MOST_SEATS]),
        "games": game_choices(),
        # Suit by suit, aces first; jokers have no suit, and come last.
        "deck": sorted(game.deck, key=lambda card: (card.suit, card.rank), reverse=True),
        "usual_ante": checker.STAKES.ante,
        "most_characters": checker.MOST_CHARACTERS,
    }
    return render(request, "learn/check.html", context, status=400 if refusal else 200)


def _bets(query: QueryDict) -> TypedBets | None:
    bets = TypedBets(
        query.getlist("put_in"), query.getlist("folded"), query.get("button", ""), query.get("chip", "")
    )
    wanted = (any(bets) or query.get("add") == BETS) and query.get("remove") != BETS
    return bets if wanted else None


def _round(query: QueryDict) -> TypedRound | None:
    ante, side, insurance = map(query.getlist, STAKED)
    round = TypedRound(ante, side, insurance, query.get("drawn", ""), query.get("maximum", ""))
    wanted = (any(round) or query.get("add") == ROUND) and query.get("remove") != ROUND
    return round if wanted else None
