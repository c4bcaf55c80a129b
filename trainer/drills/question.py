"""A question: the cards, the stake and the rules in force. It never changes once dealt."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from poker_rules import (
    DEFAULT_RULES,
    GAMES,
    Cards,
    Game,
    Holding,
    PayTable,
    Rules,
    Showdown,
    format_cards,
    judge,
    parse_card,
)

LEVELS = (1, 2, 3)


@dataclass(frozen=True)
class Question:
    game: Game
    kind: str
    # Against a dealer, the player sits first.
    seats: tuple[Cards, ...]
    board: Cards = ()
    # The pot, the side bet or the ante, in whole chips; and the raise, in antes.
    stake: int = 0
    raised: int = 0
    rules: Rules = DEFAULT_RULES
    level: int = 1

    @cached_property
    def hands(self) -> tuple[Holding, ...]:
        return tuple([Holding(self.game, hole, self.board, self.rules) for hole in self.seats])

    @cached_property
    def result(self) -> Showdown:
        return judge(self.hands)

    def seat_name(self, seat: int) -> str:
        if len(self.seats) == 1:
            return "Hand"
        return ("Player", "Dealer")[seat] if self.game.casino else f"Seat {seat + 1}"

    def with_cards(self, seats: tuple[Cards, ...], board: Cards) -> "Question":
        return replace(self, seats=seats, board=board)

    def to_json(self) -> dict[str, Any]:
        """The stored form. It holds the rules that bear on this game, so later edits cannot reach it."""
        data: dict[str, Any] = {
            "game": self.game.slug,
            "kind": self.kind,
            "seats": [format_cards(hole) for hole in self.seats],
            "board": format_cards(self.board),
            "level": self.level,
        }
        if self.stake:
            data |= {"stake": self.stake, "raised": self.raised}
        if self.game.wilds.cards:
            data["double_ace_flush"] = self.rules.double_ace_flush
        if self.stake and (casino := self.game.casino):
            tables = (self.rules.tables[slug] for slug in casino.bet_tables + casino.side_bet_tables)
            data["tables"] = {table.slug: _dump_table(table) for table in tables}
        return data

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Question":
        tables = {slug: _load_table(slug, table) for slug, table in data.get("tables", {}).items()}
        return cls(
            GAMES[data["game"]],
            data["kind"],
            tuple(map(stored_cards, data["seats"])),
            stored_cards(data["board"]),
            data.get("stake", 0),
            data.get("raised", 0),
            Rules(data.get("double_ace_flush", True), {**DEFAULT_RULES.tables, **tables}),
            data["level"],
        )


def stored_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def _dump_table(table: PayTable) -> dict[str, Any]:
    # Pairs, since PostgreSQL does not keep the order of an object's keys.
    lines = [[hand, str(odds)] for hand, odds in table.odds.items()]
    return {"name": table.name, "lines": lines, "otherwise": str(table.otherwise)}


def _load_table(slug: str, data: dict[str, Any]) -> PayTable:
    odds = {hand: Fraction(odds) for hand, odds in data["lines"]}
    return PayTable(slug, data["name"], odds, Fraction(data["otherwise"]))
