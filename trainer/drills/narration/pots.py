"""How a pot is divided."""

from collections.abc import Iterator
from itertools import permutations

from poker_rules import Shares
from poker_rules.phrases import Phrase, Plural
from trainer.drills.narration.sentences import sentence
from trainer.drills.narration.showdowns import Narrator


def division(narrator: Narrator, shares: Shares, pot: int, chip: int = 1) -> Iterator[Phrase]:
    """Step by step."""
    if not narrator.game.is_split:
        yield _undivided(narrator, shares, pot, chip)
        return
    if len(shares.seats) == 1:
        yield Phrase("Seat {seat} scoops all {pot:amount}.", seat=narrator.number(shares.seats[0]), pot=pot)
        return
    parts = {each: shares.parts[each.name] for each in narrator.game.contests if each.name in shares.parts}
    first = next(iter(parts))
    takes = tuple(
        Phrase("{contest} takes {chips:amount}", contest=contest, chips=sum(part.values()))
        for contest, part in parts.items()
    )
    if len(parts) == 1:
        yield Phrase("{contest:capital} takes all {pot:amount}.", contest=first, pot=pot)
    elif pot // chip % len(parts):
        yield Phrase("{takes:capital}; the odd chip goes to {contest}.", takes=takes, contest=first)
    else:
        yield Phrase("{takes:capital}.", takes=takes)
    for contest, part in parts.items():
        if len(part) > 1:
            shared = Phrase(
                "Seats {seats} share {contest}: {chips:amount}",
                seats=narrator.numbers(part),
                contest=contest,
                chips=tuple(part.values()),
            )
            yield _with_odd_chips(shared, sum(part.values()) // chip % len(part))
    for seat in shares.seats:
        if len(won := tuple(part[seat] for part in parts.values() if seat in part)) > 1:
            yield Phrase(
                "Seat {seat} gets {parts:sum,amount} = {chips:amount}.",
                seat=narrator.number(seat),
                parts=won,
                chips=sum(won),
            )
    if len(parts) == 2:
        for half, other in permutations(parts.values()):
            quartered = narrator.numbers(seat for seat in half if len(half) == 2 and seat not in other)
            if quartered[1:]:
                yield Phrase("Seats {seats} are quartered.", seats=quartered)
            elif quartered:
                yield Phrase("Seat {seat} is quartered.", seat=quartered[0])


def _undivided(narrator: Narrator, shares: Shares, pot: int, chip: int) -> Phrase:
    """In a game of one contest."""
    (part,) = shares.parts.values()
    if len(part) == 1:
        return Phrase("Seat {seat} takes all {pot:amount}.", seat=narrator.number(shares.seats[0]), pot=pot)
    shared = Phrase(
        "Seats {seats} share the pot: {chips:amount}",
        seats=narrator.numbers(part),
        chips=tuple(part.values()),
    )
    return _with_odd_chips(shared, pot // chip % len(part))


def _with_odd_chips(shared: Phrase, odd: int) -> Phrase:
    if odd > 1:
        return Phrase("{shared}; the odd chips go one each, starting left of the button.", shared=shared)
    if odd:
        return Phrase("{shared}; the odd chip goes to the first of them left of the button.", shared=shared)
    return sentence(shared)


def share_of(narrator: Narrator, shares: Shares, pot: int, seat: int) -> Phrase:
    """As in "90 of the 120 chips: 60 for high and 30 for low"."""
    won = {
        contest: shares.parts[contest.name][seat]
        for contest in narrator.game.contests
        if seat in shares.parts.get(contest.name, ())
    }
    if (chips := shares.chips(seat)) == pot:
        share = Plural("All {count} chip", "All {count} chips", count=pot)
    else:
        share = Plural("{chips} of the {count} chip", "{chips} of the {count} chips", count=pot, chips=chips)
    if len(won) == 1:
        return Phrase("{share}, for {contest}", share=share, contest=next(iter(won)))
    parts = tuple(Phrase("{chips} for {contest}", chips=part, contest=each) for each, part in won.items())
    return Phrase("{share}: {parts}", share=share, parts=parts)
