"""What lessons are built from. A lesson gives only cards; the engine says what they are."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from poker_rules import Category, PayTable, format_cards, get_game, parse_cards, showdown
from poker_rules.casino import side_bet_of
from poker_rules.chips import CHIPS, cut_down
from poker_rules.deals import split_boards
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.kinds import count_chips
from trainer.drills.question import Question
from trainer.learn.bets import TypedBets
from trainer.learn.boxes import TypedRound
from trainer.learn.checker import address, check
from trainer.learn.verdicts import Spread, Stakes, verdict_on
from trainer.practice.addresses import drill_path

register = template.Library()


@register.inclusion_tag("learn/example.html", takes_context=True)
def example(
    context: template.Context, slug: str, *hands: str, board: str = "", lift: str = "", **stakes: Any
) -> dict[str, Any]:
    """A judged deal, to which `ante`, `side` and `pot` add money. Two boards are written in one row.

    `lift="bonus"` lifts the cards that the side bet sees.
    """
    game = get_game(slug)
    held = dict(enumerate(map(parse_cards, hands)))
    boards = split_boards(game, parse_cards(board))
    verdict = verdict_on(game, held, boards, context["house"].rules, Stakes(**stakes))
    if lift == "bonus":
        seen = side_bet_of(game).board_cards
        verdict = verdict._replace(
            seats=[seat._replace(hole=Spread(seat.hole.cards, seat.hole.cards)) for seat in verdict.seats],
            boards=[(name, Spread(each.cards, each.cards[:seen])) for name, each in verdict.boards],
        )
    return {"game": game, "verdict": verdict, "query": address(game, hands, boards)}


@register.inclusion_tag("learn/example.html", takes_context=True)
def all_in(
    context: template.Context,
    slug: str,
    *hands: str,
    board: str,
    put_in: str,
    button: str = "",
    chip: str = "",
) -> dict[str, Any]:
    """A judged all-in. A seat with no cards has folded, and `button` counts from 1."""
    game = get_game(slug)
    boards = split_boards(game, parse_cards(board))
    folded = [str(number) for number, hand in enumerate(hands, 1) if not hand]
    bets = TypedBets(put_in.split(), folded, button, chip)
    checked = check(game, hands, list(map(format_cards, boards)), context["house"].rules, bets)
    query = address(game, hands, boards, bets)
    return {"game": game, "verdict": checked.verdict, "working": checked.working, "query": query}


@register.inclusion_tag("learn/example.html", takes_context=True)
def whole_round(
    context: template.Context,
    slug: str,
    *hands: str,
    ante: str,
    side: str = "",
    insurance: str = "",
    drawn: str = "",
    maximum: str = "",
) -> dict[str, Any]:
    """The first box, the dealer, then any other boxes. Each bet has an amount for each box."""
    game, round = get_game(slug), TypedRound(ante.split(), side.split(), insurance.split(), drawn, maximum)
    checked = check(game, hands, (), context["house"].rules, round=round)
    return {
        "game": game,
        "verdict": checked.verdict,
        # A house's own pay table or maximum may rule out the example's insurance.
        "faults": [fault for row in checked.faulty for fault in row.all_faults],
        "with_bets": True,
        "query": address(game, hands, (), round),
    }


@register.inclusion_tag("learn/chip_values.html")
def chip_values() -> dict[str, Any]:
    return {"values": list(CHIPS.values())[::-1]}


@register.inclusion_tag("learn/counted.html")
def counted(*colours: str, dirty: bool = False) -> dict[str, Any]:
    """Chips, each colour given as in "14x25", and their count. They are cut down unless `dirty`."""
    runs = [map(int, colour.split("x")) for colour in colours]
    stacks = tuple(stack for count, value in runs for stack in cut_down(value, count))
    game, kind = count_chips.SKILL
    question = Question(game, kind.slug, (), stacks=(sum(stacks, ()),) if dirty else stacks)
    return {"piled": question.stacks, "points": kind.explain(question)}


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
