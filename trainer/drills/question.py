"""A question: the cards, the stake and the rules in force. It never changes once dealt."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from poker_rules import (
    DEFAULT_RULES,
    GAMES,
    Card,
    Cards,
    Contest,
    Game,
    Hand,
    Holding,
    PayTable,
    Rules,
    Showdown,
    format_cards,
    judge,
    parse_card,
)
from poker_rules.awards import Award, Dealer, Pots
from poker_rules.betting import Betting
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rules import ROUND_SETTINGS
from poker_rules.showdowns import Seats, Winners
from trainer.drills.narration.showdowns import DEALER, PLAYER, Narrator, seat_name

LEVELS = (1, 2, 3)
LAST_SEAT = -1

# Of the stored form. Version 1 has no "version" key, one "board", and each seat as its cards alone.
VERSION = 2
_SHARED_KEYS = {"game", "kind", "seats", "level", "stake", "raised", "double_ace_flush", "tables"}
_RULES_KEYS = ("house", "chips", "bet_names", *ROUND_SETTINGS)
_KEYS = {
    1: {*_SHARED_KEYS, "board"},
    2: {
        *_SHARED_KEYS,
        "version",
        "boards",
        "switches",
        "button",
        "chip",
        "stacks",
        "contest",
        "discards",
        *_RULES_KEYS,
    },
}


class StoredQuestionError(ValueError):
    """A stored question holds something that this release does not know, and so might be marked wrongly."""


class Seat(NamedTuple):
    # It shows none once it has folded, or where only the bets are asked about.
    cards: Cards
    put_in: int = 0
    folded: bool = False
    # The chips of a box against the dealer. The first box's ante and raise are the question's own.
    ante: int = 0
    raised: int = 0
    side: int = 0
    insurance: int = 0


@dataclass(frozen=True)
class Question:
    game: Game
    kind: str
    # Against a dealer, the first box sits first, then the dealer, then any other boxes.
    seats: tuple[Seat, ...]
    # The top one first.
    boards: tuple[Cards, ...] = ()
    # The pot, the side bet or the ante, in whole chips; and the raise, in antes.
    stake: int = 0
    raised: int = 0
    rules: Rules = DEFAULT_RULES
    level: int = 1
    # The seat that holds it. It means nothing in a game that has no button.
    button: int = LAST_SEAT
    # The value of the smallest chip in play.
    chip: int = 1
    # Chips to be counted, in a question with no seats: each stack's values from the bottom up.
    stacks: tuple[tuple[int, ...], ...] = ()
    # In a split game, the contest that a question about one hand asks about. Empty for the kind's first.
    contest: str = ""
    # What a bought game took from the dealer: the highest card, then any that were replaced again.
    # The dealer's seat holds the hand that stands, with the new card last.
    discards: Cards = ()

    def __post_init__(self) -> None:
        if self.button == LAST_SEAT:
            object.__setattr__(self, "button", len(self.seats) - 1)

    @property
    def subject(self) -> str:
        """What a page names it by: its game, unless it is only chips."""
        return Text("Chips", "in place of a game's name") if self.stacks else self.game.name

    @property
    def has_bets(self) -> bool:
        return any(seat.put_in for seat in self.seats)

    @cached_property
    def live(self) -> Seats:
        """The seats that have not folded."""
        return tuple([number for number, seat in enumerate(self.seats) if not seat.folded])

    @property
    def holes(self) -> tuple[Cards, ...]:
        return tuple([seat.cards for seat in self.seats])

    @cached_property
    def holdings(self) -> tuple[Holding, ...]:
        """One for each live seat, in order. There are none if no cards are shown."""
        shown = [seat.cards for seat in self.seats if seat.cards]
        return tuple([Holding(self.game, cards, (), self.rules, boards=self.boards) for cards in shown])

    def hands(self, contest: Contest) -> list[Hand]:
        """Each live seat's hand in a contest."""
        place = self.game.contests.index(contest)
        return [holding.hands[place] for holding in self.holdings]

    @cached_property
    def result(self) -> Showdown:
        return judge(self.holdings)

    @cached_property
    def winners(self) -> Winners:
        """By their places among the live seats, and whatever each put in."""
        return self.result.winners

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.result, self.live)

    @cached_property
    def betting(self) -> Betting:
        return Betting(tuple([seat.put_in for seat in self.seats]), self.live, self.chip, self.button)

    @cached_property
    def pots(self) -> Pots:
        return Dealer().pots(self.betting)

    @cached_property
    def award(self) -> Award:
        return self.awarded_by(Dealer())

    @cached_property
    def showdowns(self) -> tuple["Question", ...]:
        """One for each pot of an all-in, the main pot first."""
        holdings = self.award.holdings
        return tuple([self.who_wins([holdings[seat] for seat in pot.seats]) for pot in self.award.pots])

    def awarded_by(self, dealer: Dealer) -> Award:
        return dealer.award(self.betting, dict(zip(self.live, self.holdings, strict=True)))

    def seat_name(self, seat: int) -> Words:
        if self.boxes[1:] and seat != DEALER:
            return Phrase("Box {box}", box=self.boxes.index(seat) + 1)
        return seat_name(self.game, seat) if self.seats[1:] else Text("Hand", "a seat")

    @property
    def boxes(self) -> Seats:
        """The seats that play against the dealer, in the order in which they are settled."""
        return (PLAYER, *range(DEALER + 1, len(self.seats))) if self.game.casino else ()

    @cached_property
    def duels(self) -> tuple["Question", ...]:
        """For each box, the question that it would be if it alone faced the dealer."""
        return tuple(map(self._alone, self.boxes)) if self.boxes[1:] else (self,)

    def _alone(self, box: int) -> "Question":
        seat = self.seats[box]
        return replace(
            self,
            seats=(seat._replace(ante=0, raised=0), self.seats[DEALER]),
            stake=seat.ante or self.stake,
            raised=seat.raised or self.raised,
            button=LAST_SEAT,
        ).read_as([self.holdings[box], self.holdings[DEALER]])

    def bought(self, seat: int) -> Card | None:
        """A seat's last card, where it matters that it was bought: the dealer's new one, or a sixth."""
        cards = self.seats[seat].cards
        on_the_bonus = self.seats[seat].side or self.kind == "bonus"
        sixth = on_the_bonus and self.rules.bonus_on_five and cards[self.game.hole[0] :]
        return cards[-1] if sixth or (seat == DEALER and self.discards) else None

    def with_cards(self, seats: Iterable[Seat], boards: Iterable[Cards]) -> "Question":
        """The button keeps its place, unless the number of seats changes."""
        seats = tuple(seats)
        button = self.button if len(seats) == len(self.seats) else LAST_SEAT
        return replace(self, seats=seats, boards=tuple(boards), button=button)

    def read_as(self, holdings: Sequence[Holding]) -> "Question":
        """Spares it reading its cards, where these holdings have been read from the same ones."""
        vars(self)["holdings"] = tuple(holdings)
        return self

    @classmethod
    def who_wins(cls, holdings: Sequence[Holding]) -> "Question":
        """A showdown between these alone, as in one side pot."""
        first, seats = holdings[0], tuple([Seat(each.hole) for each in holdings])
        return cls(first.game, "winner", seats, first.boards, rules=first.rules).read_as(holdings)

    def to_json(self) -> dict[str, Any]:
        """The stored form. It holds the rules that bear on this game, so later edits cannot reach it."""
        data: dict[str, Any] = {
            "version": VERSION,
            "game": self.game.slug,
            "kind": self.kind,
            "seats": [_dump_seat(seat) for seat in self.seats],
            "boards": [format_cards(board) for board in self.boards],
            "level": self.level,
        }
        if self.stake:
            data |= {"stake": self.stake, "raised": self.raised}
        if self.button != len(self.seats) - 1:
            data["button"] = self.button
        if self.chip != 1:
            data["chip"] = self.chip
        if self.contest:
            data["contest"] = self.contest
        if self.stacks:
            data["stacks"] = [list(stack) for stack in self.stacks]
        if self.game.wilds.cards:
            data["double_ace_flush"] = self.rules.double_ace_flush
        if switches := self.game.switches & self.rules.switches:
            data["switches"] = sorted(switches)
        if self.stake and (casino := self.game.casino):
            tables = (self.rules.tables[slug] for slug in casino.bet_tables + casino.side_bet_tables)
            data["tables"] = {table.slug: _dump_table(table) for table in tables}
            data |= _dump_pit_rules(self.game, self.rules)
        if self.rules.house:
            data["house"] = self.rules.house
        if self.rules.chips != DEFAULT_RULES.chips:
            data["chips"] = list(self.rules.chips)
        if self.discards:
            data["discards"] = format_cards(self.discards)
        return data

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Question":
        """Reads every version that was ever stored."""
        version = data.get("version", 1)
        _refuse_unknown("version", [version], _KEYS)
        _refuse_unknown("key", data, _KEYS[version])
        if version == 1:
            seats = [{"cards": cards} for cards in data["seats"]]
            data = data | {"seats": seats, "boards": [data["board"]] if data["board"] else []}
        game, switches = GAMES[data["game"]], data.get("switches", ())
        _refuse_unknown("switch", switches, game.switches)
        contest = data.get("contest", "")
        _refuse_unknown("contest", [contest], ["", *(each.name for each in game.contests)])
        tables = {slug: _load_table(slug, table) for slug, table in data.get("tables", {}).items()}
        house = {name: data[name] for name in _RULES_KEYS if name in data}
        return cls(
            game,
            data["kind"],
            tuple(map(_load_seat, data["seats"])),
            tuple(map(stored_cards, data["boards"])),
            data.get("stake", 0),
            data.get("raised", 0),
            Rules(
                data.get("double_ace_flush", True),
                {**DEFAULT_RULES.tables, **tables},
                switches=switches,
                **house,
            ),
            data["level"],
            data.get("button", LAST_SEAT),
            data.get("chip", 1),
            tuple(map(tuple, data.get("stacks", ()))),
            contest,
            stored_cards(data.get("discards", "")),
        )


def stored_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def _refuse_unknown(what: str, found: Iterable[object], known: Collection[object]) -> None:
    for each in found:
        if each not in known:
            # English: only whoever runs the site sees it.
            raise StoredQuestionError(f"A stored question has the unknown {what} {each!r}.")


def _dump_seat(seat: Seat) -> dict[str, Any]:
    given = {name: value for name, value in seat._asdict().items() if value}
    return given | {"cards": format_cards(seat.cards)}


def _load_seat(data: dict[str, Any]) -> Seat:
    _refuse_unknown("key", data, Seat._fields)
    return Seat(**data | {"cards": stored_cards(data["cards"])})


def _dump_pit_rules(game: Game, rules: Rules) -> dict[str, Any]:
    """Those that bear on the game and differ from the defaults."""
    settings = ROUND_SETTINGS if game.casino and game.casino.sells_game else ()
    names = {key: name for key, name in rules.bet_names.items() if key.startswith(f"{game.slug}/")}
    given = {name: getattr(rules, name) for name in settings} | {"bet_names": names}
    return {name: value for name, value in given.items() if value}


def _dump_table(table: PayTable) -> dict[str, Any]:
    # Pairs, since PostgreSQL does not keep the order of an object's keys.
    lines = [[hand, str(odds)] for hand, odds in table.odds.items()]
    return {"name": table.name, "lines": lines, "otherwise": str(table.otherwise)}


def _load_table(slug: str, data: dict[str, Any]) -> PayTable:
    _refuse_unknown("key", data, ("name", "lines", "otherwise"))
    odds = {hand: Fraction(odds) for hand, odds in data["lines"]}
    return PayTable(slug, Text(data["name"]), odds, Fraction(data["otherwise"]))
