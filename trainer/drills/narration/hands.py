"""One hand: its call, what its wilds stand for, and why it has no low."""

from collections.abc import Sequence

from poker_rules import Cards, Hand
from poker_rules.cards import JOKER, card_of
from poker_rules.hands import StandIn
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.words.facts import Rank
from trainer.drills.narration.remarks import how_it_is_read, no_qualifier, what_spoils
from trainer.drills.narration.sentences import Point, sentence

_TOO_FEW_RANKS = (
    Text("none", "ranks"),
    Text("only one", "ranks"),
    Text("only two", "ranks"),
    Text("only three", "ranks"),
    Text("only four", "ranks"),
)


def explain_hand(hand: Hand) -> list[Point]:
    points = [Point(Phrase("{hand:name}.", hand=hand), hand.plays)]
    if hand.stand_ins:
        points.append(Point(sentence(wilds_play(hand))))
    if hand.contest.rule.exact:
        points.append(Point(Text("Exactly two hole cards play, with three of the board.")))
    elif hand.board and not set(hand.plays) & set(hand.hole):
        points.append(Point(Text("The board plays: no hole card improves it.")))
    return points + remarks_on(hand)


def remarks_on(hand: Hand) -> list[Point]:
    remarks = [what_spoils(hand), *how_it_is_read(hand), no_qualifier(hand)]
    return [Point(sentence(remark)) for remark in remarks if remark]


def wilds_play(hand: Hand) -> Phrase:
    """What the wilds stand for, as a clause."""
    stand_ins, wilds = hand.stand_ins, hand.game.wilds
    if len(stand_ins) == 2 and stand_ins[0].wild is stand_ins[1].wild:
        clause = _two_jokers(*map(_stands_for, stand_ins), bug=wilds.bug)
    else:
        clause = Phrase("{clauses}", clauses=tuple(_one_wild(each, bug=wilds.bug) for each in stand_ins))
    played = [(card.rank, card.suit) for card in hand.plays if card not in wilds.cards]
    played += [(each.rank, each.suit) for each in stand_ins if each.suit]
    if len(set(played)) < len(played):
        return Phrase("{wilds_play}: here a wild may repeat a card", wilds_play=clause)
    return clause


def _one_wild(stand_in: StandIn, *, bug: bool) -> Phrase:
    wild, rank, suit = stand_in
    if rank == wild.rank and suit in ("", wild.suit):
        return Phrase("the {wild} plays as itself", wild=wild)
    if bug and wild is JOKER:
        return Phrase("the bug plays as {card}", card=_stands_for(stand_in))
    return Phrase("the {wild} plays as {card}", wild=wild, card=_stands_for(stand_in))


def _two_jokers(one: Phrase, other: Phrase, *, bug: bool) -> Phrase:
    if one == other and bug:
        return Phrase("each bug plays as {card}", card=one)
    if one == other:
        return Phrase("each joker plays as {card}", card=one)
    if bug:
        return Phrase("the bugs play as {cards}", cards=(one, other))
    return Phrase("the jokers play as {cards}", cards=(one, other))


def _stands_for(stand_in: StandIn) -> Phrase:
    """It follows "plays as"."""
    if stand_in.suit:
        return Phrase("the {stand_in}", stand_in=card_of(stand_in.rank, stand_in.suit))
    return Phrase("{stand_in:a}", stand_in=Rank(stand_in.rank))


def why_no_low(hands: Sequence[Hand]) -> Words:
    """Why none of a contest's hands qualifies for an eight-or-better low."""
    hand, *others = hands
    if not hand.contest.rule.exact:
        if others:
            return Text("No low: nobody has five different ranks, eight or lower.")
        return Phrase(
            "No low: the hand needs five different ranks, eight or lower, and has {too_few}.",
            too_few=_TOO_FEW_RANKS[_low_ranks(hand.cards)],
        )
    if (count := _low_ranks(hand.board)) < 3:
        return Phrase(
            "No low: the board needs three different ranks, eight or lower, and has {too_few}.",
            too_few=_TOO_FEW_RANKS[count],
        )
    if others:
        return Text(
            "No low: no seat has two cards that make five different ranks, eight or lower, "
            "with three of the board."
        )
    return Text(
        "No low: the hand does not have two cards that make five different ranks, eight or lower, "
        "with three of the board."
    )


def _low_ranks(cards: Cards) -> int:
    return len({card.rank for card in cards if card.low_bit})
