from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from poker_rules import GAMES
from trainer.house.rules import in_force
from trainer.learn import checker, lessons

FIRST_GAME = "holdem"


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/index.html", {"parts": lessons.PARTS})


@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in lessons.LESSONS:
        raise Http404("There is no such lesson.")
    found = lessons.LESSONS[slug]
    context = {"lesson": found, "next_lesson": lessons.after(found), "house": in_force()}
    return render(request, f"learn/lessons/{found.slug}.html", context)


@require_safe
def check(request: HttpRequest) -> HttpResponse:
    slug = request.GET.get("game") or FIRST_GAME
    game = GAMES.get(slug, GAMES[FIRST_GAME])
    hands, boards = request.GET.getlist("seat"), request.GET.getlist("board")
    refusal = ""
    if slug not in GAMES:
        refusal = _('There is no game called "%(name)s". Choose one from the list.') % {"name": slug[:30]}
    elif len(hands) > checker.MOST_SEATS:
        refusal = _("The checker takes %(most)s seats at most, and this deal has %(seats)s.") % {
            "most": checker.MOST_SEATS,
            "seats": len(hands),
        }
    if "add" in request.GET:
        hands.append("")
    hands = [typed for number, typed in enumerate(hands, 1) if str(number) != request.GET.get("remove")]
    checked = checker.check(game, hands[: checker.MOST_SEATS], boards, in_force().rules, judge=not refusal)
    context = {
        "check": checked,
        "refusal": refusal,
        "unused_board": any(typed.strip() for typed in boards[game.boards :]),
        "unused_seats": any(typed.strip() for typed in hands[len(checked.seats) : checker.MOST_SEATS]),
        "games": GAMES.values(),
        # Suit by suit, aces first; jokers have no suit, and come last.
        "deck": sorted(game.deck, key=lambda card: (card.suit, card.rank), reverse=True),
        "most_characters": checker.MOST_CHARACTERS,
    }
    return render(request, "learn/check.html", context, status=400 if refusal else 200)
