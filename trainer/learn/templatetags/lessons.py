"""What lessons are built from. A lesson gives only cards; the engine says what they are."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from poker_rules import Category, PayTable, get_game, parse_cards, showdown
from poker_rules.casino import casino_of
from poker_rules.deals import split_boards
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.learn.checker import address
from trainer.learn.verdicts import Stakes, verdict_on
from trainer.practice.addresses import drill_path

register = template.Library()


@register.inclusion_tag("learn/example.html", takes_context=True)
def example(
    context: template.Context, slug: str, *hands: str, board: str = "", lift: str = "both", **stakes: int
) -> dict[str, Any]:
    """A judged deal, to which `ante`, `side` and `pot` add money.

    `lift="low"` leaves the high hand lying, and `lift="bonus"` lifts the cards that the side bet sees.
    """
    game = get_game(slug)
    held = dict(enumerate(map(parse_cards, hands)))
    boards = split_boards(game, parse_cards(board))
    verdict = verdict_on(
        game, held, boards, context["house"].rules, Stakes(**stakes), lift_high=lift != "low"
    )
    if lift == "bonus":
        verdict = verdict._replace(
            seats=[seat._replace(plays=seat.hole) for seat in verdict.seats],
            board_plays=parse_cards(board)[: casino_of(game).side_bet.board_cards],
        )
    return {"game": game, "verdict": verdict, "query": address(game, hands, board)}


@register.inclusion_tag("learn/rung.html")
def rung(hand: str, meaning: str) -> dict[str, Any]:
    """One category of the rankings, with the cards that make it lifted above the kickers."""
    (held,) = showdown("five-card", [hand]).seats[0].hands
    category = Category(held.category)
    return {
        "name": category,
        "call": held,
        "five": held.plays,
        "made": held.plays[: category.size],
        "meaning": meaning,
    }


@register.simple_tag(takes_context=True)
def table_in_force(context: template.Context, slug: str) -> PayTable:
    table: PayTable = context["house"].rules.tables[slug]
    return table


@register.simple_tag(takes_context=True)
def drill(context: template.Context, game: str, kind: str, label: str, **options: Any) -> SafeString:
    """A button that leads to a drill. `options` are those of a `Drill`."""
    chosen = Drill(game, kind, **options)
    try:
        chosen.check(context["house"])
    except DrillError:
        # Edited pay tables can rule a trap out.
        chosen = chosen._replace(trap="", focused=False)
    return format_html('<a class="button primary" href="{}">{}</a>', drill_path(chosen), label)
