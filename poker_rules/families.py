"""Games that are dealt alike, as menus group them. A game's family follows from its definition."""

from collections.abc import Iterable
from typing import NamedTuple

from poker_rules.game import Game
from poker_rules.phrases import Text


class Family(NamedTuple):
    slug: str
    name: Text

    def __str__(self) -> str:
        return self.name


CASINO = Family("casino", Text("Against the dealer", "family of games"))
HOLDEM = Family("holdem", Text("Hold'em games", "family of games"))
OMAHA = Family("omaha", Text("Omaha games", "family of games"))
STUD = Family("stud", Text("Stud and razz", "family of games"))
DRAW = Family("draw", Text("Draw and lowball", "family of games"))
WILD = Family("wild", Text("Wild cards", "family of games"))

FAMILIES = (CASINO, HOLDEM, OMAHA, STUD, DRAW, WILD)

# A seat in a draw game holds no more than this. A stud hand has more, to choose from.
_LARGEST_DRAW_HAND = 5


def family_of(game: Game) -> Family:
    if game.casino:
        return CASINO
    if game.wilds.cards:
        return WILD
    if game.board:
        return OMAHA if any(contest.rule.exact for contest in game.contests) else HOLDEM
    return STUD if game.hole[0] > _LARGEST_DRAW_HAND else DRAW


def by_family(games: Iterable[Game]) -> dict[Family, list[Game]]:
    """The families that have any of these games, in the order of FAMILIES."""
    found: dict[Family, list[Game]] = {family: [] for family in FAMILIES}
    for game in games:
        found[family_of(game)].append(game)
    return {family: members for family, members in found.items() if members}
