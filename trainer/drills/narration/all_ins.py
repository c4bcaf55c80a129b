"""How the pots of an all-in are built, and where each one goes."""

from collections import Counter
from collections.abc import Iterator

from poker_rules import Award, Pot, Step, judge
from poker_rules.awards import Pots, Push
from poker_rules.betting import Amounts
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.showdowns import Seats
from poker_rules.words.money import pot_name
from trainer.drills.narration.sentences import paragraph
from trainer.drills.narration.showdowns import Narrator


def building(built: Pots, live: Seats) -> Iterator[Words]:
    """What goes back, and then each pot from the main one."""
    yield _returned(built.returned)
    for place, pot in enumerate(built.pots):
        name = pot_name(place, len(built.pots))
        facts = {"pot": name, "cap": pot.cap, "parts": _layer(pot), "chips": pot.amount}
        if pot.floor:
            yield Phrase(
                "{pot:capital}, from {floor:amount} up to {cap:amount} a seat: {parts:sum} = {chips:amount}.",
                floor=pot.floor,
                **facts,
            )
        else:
            yield Phrase("{pot:capital}, up to {cap:amount} a seat: {parts:sum} = {chips:amount}.", **facts)
    if any(chips for pot in built.pots for seat, chips in enumerate(pot.given) if seat not in live):
        yield Text("A folded seat's chips stay in the pots, though it can win none.")


def pushing(award: Award) -> Iterator[Words]:
    """What goes back, each pot from the last, and then each seat's sum."""
    yield _returned(award.returned)
    pushes = award.pushes[::-1]
    for place, push in reversed(list(enumerate(award.pushes))):
        yield paragraph(_pushed(award, push, pot_name(place, len(pushes))))
    for seat, back in enumerate(award.returned):
        if len(parts := [chips for chips in (back, *(push.won[seat] for push in pushes)) if chips]) > 1:
            yield Phrase(
                "Seat {seat} gets {parts:sum,amount} = {chips:amount}.",
                seat=seat + 1,
                parts=parts,
                chips=sum(parts),
            )


def _returned(returned: Amounts) -> Words:
    if not (chips := max(returned)):
        return Text("The largest bet was called in full, so nothing goes back.")
    return Phrase(
        "Nobody matched the last {chips:amount} from seat {seat}, so it goes back.",
        chips=chips,
        seat=returned.index(chips) + 1,
    )


def _layer(pot: Pot) -> list[Phrase]:
    """The terms of its sum, as in 4 x 100 and 50."""
    counts = Counter(sorted(filter(None, pot.given), reverse=True))
    return [
        Phrase("{seats} x {chips:amount}", seats=seats, chips=chips)
        if seats > 1
        else Phrase("{chips:amount}", chips=chips)
        for chips, seats in counts.items()
    ]


def _pushed(award: Award, push: Push, name: Words) -> Iterator[Words]:
    pot = push.pot
    narrator = Narrator(judge([award.holdings[seat] for seat in pot.seats]), pot.seats)
    facts = {"pot": name, "chips": pot.amount, "seats": [seat + 1 for seat in pot.seats]}
    if not pot.seats[1:]:
        yield Phrase("{pot:capital}, {chips:amount}, goes to seat {seats}, alone in it.", **facts)
        return
    yield Phrase("{pot:capital}, {chips:amount}, is between seats {seats}.", **facts)
    for contest in narrator.game.contests:
        if not (part := push.parts.get(contest.name)):
            yield Phrase("No seat in this pot has a {contest}.", contest=contest)
            continue
        yield Phrase(
            "{wins:capital} with {hand}: {chips:amount}.",
            wins=narrator.takes(contest),
            hand=award.holdings[min(part.shares)].hand(contest),
            chips=[chips for _, chips in sorted(part.shares.items())],
        )
        if part.has_odd_chip:
            yield Phrase("The odd chip between the halves goes to {contest}.", contest=contest)
        if part.odd_chip_seats:
            yield _odd_chips([seat + 1 for seat in part.odd_chip_seats])
        if (decision := narrator.result.decision(contest)) and decision.step is Step.KICKER:
            yield narrator.reason(contest)


def _odd_chips(seats: list[int]) -> Phrase:
    if seats[1:]:
        return Phrase("The odd chips go to seats {seats}, the first of them left of the button.", seats=seats)
    return Phrase("The odd chip goes to seat {seat}, the first of them left of the button.", seat=seats[0])
