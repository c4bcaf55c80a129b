"""An item from what an author typed, and back again. The editor and spreadsheets both go through here."""

import re

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from poker_rules import (
    DEFAULT_RULES,
    GAMES,
    BetError,
    Cards,
    Contest,
    Game,
    PokerError,
    RepeatedCardError,
    casino,
    format_cards,
    parse_cards,
)
from poker_rules.cards import split_cards
from poker_rules.deals import check_board, check_deck, check_hand
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, Kind, kinds_of
from trainer.drills.kinds.base import MOST_SEATS
from trainer.drills.narration.showdowns import DEALER
from trainer.drills.question import LEVELS, Question
from trainer.quizzes import boxes, names
from trainer.quizzes.bets import (
    Bets,
    cells_of_bets,
    check_bets,
    column_at_fault,
    columns_for,
    has_bets,
    read_bets,
    read_button,
    says_folded,
    shows_cards,
)
from trainer.quizzes.models import BETWEEN_HANDS, LONGEST_TEXT, MOST_FROM_RECIPES, USUAL_LEVEL, Item
from trainer.quizzes.reading import BOARDS, HANDS, Cells, Problem, Reading, hand_column, put_in_column
from trainer.spreadsheets.cells import tidy
from trainer.ui.language import say

LONGEST_CARDS = 100
# For an author who gives none. Each half of this pot can be shared evenly by any number of seats.
USUAL_STAKE, USUAL_POT = 10, 120

_LEVEL_WORDS = {"easy": 1, "beginner": 1, "medium": 2, "intermediate": 2, "hard": 3, "advanced": 3}
_BETWEEN_BOARDS = re.compile(r"[/|;\n]+")


class ItemError(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(" ".join(f"{column}: {cause}" for column, cause in problems))
        self.problems = problems


def read_item(cells: Cells, house: House) -> Item:
    """An unsaved item that can be asked in this house, or an ItemError with every problem found."""
    return _ItemReading(cells, house).item()


def cells_of(item: Item) -> dict[str, str]:
    """The filled cells, in normal form. They read back as the same item."""
    cells: dict[str, object] = {"game": item.game, "question": item.kind}
    if item.count:
        cells |= {"count": item.count, "level": item.level, "trap": item.trap, "seats": item.seats}
    else:
        cells |= cells_of_deal(item.question(DEFAULT_RULES))
        cells["level"] = item.level != USUAL_LEVEL and item.level
    return {column: str(value) for column, value in (cells | {"note": item.note}).items() if value}


def cells_of_deal(question: Question) -> dict[str, str]:
    """Its cards and chips. A cell that it does not fill is empty or missing."""
    cells = {"contest": question.contest}
    cells |= zip(BOARDS, map(format_cards, question.boards), strict=False)
    cells |= zip(HANDS, map(format_cards, question.holes), strict=False)
    cells |= cells_of_bets(question) | boxes.cells_of_boxes(question)
    return cells | {"stake": str(question.stake or ""), "raise": str(question.raised or "")}


def raises_in(game: Game, kind: Kind) -> tuple[int, ...]:
    """The raises that such a question may have, the usual one first; none if it has no raise."""
    return game.casino.raises if game.casino and kind.stake_name == "ante" else ()


def contests_in(game: Game, kind: Kind) -> tuple[Contest, ...]:
    """The contests that an author chooses between, the usual one first; none if there is no choice."""
    contests = kind.contests(game)
    return contests if contests[1:] and kind.seat_range(game)[-1] == 1 else ()


def usual_stake(kind: Kind, chip: int = 1) -> int:
    return USUAL_POT * chip if kind.stake_name == "pot" else USUAL_STAKE


class _ItemReading(Reading):
    def __init__(self, cells: Cells, house: House) -> None:
        super().__init__(cells)
        self.note = tidy(cells.get("note", ""))
        self.house = house
        self.hands = [
            hand_column(number) for number in range(1, max(self.filled(hand_column), default=0) + 1)
        ]

    def item(self) -> Item:
        item = Item(note=self.note, level=self.level())
        game = self.named("game", names.game_named)
        if "question" in self.cells or "count" in self.cells:
            kind = self.named("question", names.kind_named)
        else:
            kind = self.implied_kind(game)
        if game and kind and kind.offered(game):
            item.game, item.kind = game.slug, kind.slug
            (self.recipe if "count" in self.cells else self.fixed_deal)(item, game, kind)
        else:
            self.check_the_rest(game, kind)
        if game and kind and not kind.offered(game):
            offered = get_text_list([f'"{say(each)}"' for each in kinds_of(game)], _("and"))
            self.blame(
                "question",
                _('%(game)s has no "%(kind)s" questions. It has %(offered)s.')
                % {"game": say(game), "kind": say(kind), "offered": offered},
            )
        if "hand 0" in self.cells:
            self.blame("hand 0", _("Hands are numbered from 1. Renumber the headings."))
        if len(self.note) > LONGEST_TEXT:
            self.blame("note", _too_long(self.note, LONGEST_TEXT))
        if self.problems:
            raise ItemError(self.problems)
        return item

    def check_the_rest(self, game: Game | None, kind: Kind | None) -> None:
        """What is wrong whatever the game and question were meant to be."""
        if "count" in self.cells:
            self.count()
            self.number("seats", MOST_SEATS, 0)
            if "trap" in self.cells:
                self.named("trap", names.misread_named)
            return
        typed = [column for column in (*BOARDS, *self.hands) if column in self.cells]
        dealt = self.cards([column for column in typed if not says_folded(self.cells[column])])
        if game:
            self.check_repeats(dealt, game)
        else:
            # Only the game can say how many jokers there are.
            plain = {column: tuple(card for card in cards if card.rank) for column, cards in dealt.items()}
            self.check_repeats(plain, GAMES["five-card"])
        if kind is None or kind.stake_name:
            self.number("stake", LARGEST, 0)

    def count(self) -> int:
        if self.cells.keys() & BOARDS or self.hands:
            self.blame("count", _("A count makes this a recipe, which has no cards. Clear it, or the cards."))
        elif self.filled(put_in_column):
            self.blame("count", _("A count makes this a recipe, which has no bets. Clear it, or the bets."))
        return self.number("count", MOST_FROM_RECIPES, 1)

    def level(self) -> int:
        worded = _LEVEL_WORDS.get(self.cells.get("level", "").lower())
        return worded or self.number("level", LEVELS[-1], USUAL_LEVEL)

    def implied_kind(self, game: Game | None) -> Kind:
        """With no question given, the plainest one that uses all that was typed."""
        if self.filled(put_in_column) and not (game and game.casino):
            shown = any(not says_folded(self.cells[hand]) for hand in HANDS if hand in self.cells)
            return KINDS["all-in" if shown else "side-pots"]
        fitting = [
            kind
            for kind in (kinds_of(game) if game else [])
            if game and len(self.hands) in kind.seat_range(game) and not has_bets(kind)
        ]
        # In a game with one winner, a pot beside the cards is more often a remark than a question.
        has_stake = self.cells.keys() & {"stake", *boxes.COLUMNS} and game and (game.is_split or game.casino)
        staked = [kind for kind in fitting if kind.stake_name and has_stake]
        return (staked or fitting or [KINDS["winner" if self.hands[1:] else "category"]])[0]

    def recipe(self, item: Item, game: Game, kind: Kind) -> None:
        item.count = self.count()
        item.seats = self.number("seats", MOST_SEATS, 0)
        if "trap" in self.cells and (misread := self.named("trap", names.misread_named)):
            item.trap = misread.slug
        with self.column("question"):
            item.drill._replace(seats=0, trap="").check(self.house)
            with self.column("seats"):
                item.drill._replace(trap="").check(self.house)
            with self.column("trap"):
                item.drill._replace(seats=0).check(self.house)

    def fixed_deal(self, item: Item, game: Game, kind: Kind) -> None:
        seats = kind.seat_range(game)
        bets = read_bets(self, seats, shows_cards(kind)) if has_bets(kind) else Bets()
        filled = [number for number in self.filled(hand_column) if number in seats]
        hands = HANDS[: len(bets.put_in) or max([seats[0], *filled])]
        item.put_in, item.folded = list(bets.put_in), list(bets.folded)
        item.contest = self.contest(game, kind)
        self.chips(item, game, kind, len(hands))
        if has_bets(kind) and not self.problems:
            check_bets(self, bets, item.chip)
        if shows_cards(kind):
            self.deal_cards(item, game, kind, hands)
        if game.casino and kind.stake_name == "ante" and not self.problems:
            boxes.check_boxes(self, item.question(self.house.rules), kind)
        if self.problems:
            return
        try:
            kind.check(item.question(self.house.rules))
        except PokerError as error:
            self.blame(column_at_fault(error, bets) if isinstance(error, BetError) else hands[-1], say(error))

    def contest(self, game: Game, kind: Kind) -> str:
        """One that cannot be asked about is refused, since the item would ask about another hand."""
        if "contest" not in self.cells or not game.is_split or kind.seat_range(game)[-1] > 1:
            return ""
        text, contests = self.cells["contest"], kind.contests(game)
        for contest in contests:
            if re.fullmatch(names.contest_pattern(game, contest), text.lower()):
                return "" if contest == contests[0] else contest.name
        choices = ", ".join(contest.name for contest in contests)
        self.blame("contest", _("Write one of: %(choices)s.") % {"choices": choices})
        return ""

    def chips(self, item: Item, game: Game, kind: Kind, seats: int) -> None:
        taken = columns_for(game, kind)
        if "button" in taken:
            item.button = read_button(self, seats)
        if "chip" in taken:
            item.chip = self.number("chip", LARGEST, 1)
        if kind.stake_name:
            item.stake = self.number("stake", LARGEST, usual_stake(kind, item.chip))
        if raises := raises_in(game, kind):
            with self.column("raise"):
                item.raised = self.number("raise", LARGEST, raises[0])
                casino.stakes(game, item.stake, item.raised)
        boxes.read_boxes(self, item, game, kind, seats)

    def deal_cards(self, item: Item, game: Game, kind: Kind, hands: list[str]) -> None:
        """A folded seat shows no cards, so any that it has are not read."""
        seats = kind.seat_range(game)
        if_empty, if_extra = _hands_wanted(game, kind)
        boards = self.boards(game)
        dealt = self.cards([*boards, *(hand for at, hand in enumerate(hands, 1) if at not in item.folded)])
        if has_bets(kind):
            if_empty = _("It is empty. Give this seat's cards, or mark it as folded.")
        self.check_counts(dealt, kind.as_played(game), if_empty, len(item.put_in) or seats[0])
        for column in self.hands[seats[-1] :]:
            if column in self.cells:
                self.blame(column, if_extra)
        if game.casino and hands[1:] and dealt.get(HANDS[DEALER]) and not self.problems:
            with self.column(HANDS[DEALER]):
                casino.check_dealer(game, len(dealt[HANDS[DEALER]]))
        if boxes.NEW_CARD in self.cells and boxes.NEW_CARD in boxes.columns_for(game, kind, 1):
            dealt |= self.cards([boxes.NEW_CARD])
        self.check_repeats(dealt, game)
        if boxes.NEW_CARD in dealt and not self.problems:
            item.discards = format_cards(boxes.buy(self, dealt, self.house.rules))
        item.board = format_cards(card for column in boards for card in dealt.get(column, ()))
        item.hands = BETWEEN_HANDS.join(format_cards(dealt.get(column, ())) for column in hands)

    def boards(self, game: Game) -> list[str]:
        """The columns to read. Both of a game's boards may be written in the first."""
        first, second = BOARDS
        if game.boards < len(BOARDS):
            if second in self.cells:
                self.blame(second, _("%(game)s has no second board. Clear this one.") % {"game": say(game)})
            return [first]
        if second not in self.cells:
            self.cells |= zip(BOARDS, _both_boards(game, self.cells.get(first, "")), strict=False)
        return BOARDS

    def cards(self, columns: list[str]) -> dict[str, Cards]:
        """Of the columns that can be read."""
        dealt = {}
        for column in columns:
            with self.column(column) as text:
                if len(text) > LONGEST_CARDS:
                    self.blame(column, _too_long(text, LONGEST_CARDS))
                else:
                    dealt[column] = parse_cards(text)
        return dealt

    def check_counts(self, dealt: dict[str, Cards], game: Game, if_empty: str, fewest: int) -> None:
        for column, cards in dealt.items():
            with self.column(column):
                if column in BOARDS and not cards and game.boards > 1:
                    self.blame(column, _("It is empty, and %(game)s has two boards.") % {"game": say(game)})
                elif column in BOARDS:
                    check_board(game, cards)
                elif cards:
                    check_hand(game, cards)
                elif column in HANDS[:fewest]:
                    self.blame(column, if_empty)
                else:
                    # Closing the gap would renumber the seats under the author's note.
                    self.blame(column, _("It is empty, but a later hand is filled. Leave no gap."))

    def check_repeats(self, dealt: dict[str, Cards], game: Game) -> None:
        sound: dict[str, Cards] = {}
        for column, cards in dealt.items():
            with self.column(column):
                try:
                    check_deck(game, sum(sound.values(), cards))
                except RepeatedCardError as error:
                    card = error.card
                    other = next((name for name, held in sound.items() if card in format_cards(held)), None)
                    if other is None:
                        raise
                    self.blame(column, f"{say(error)} {_already_in(other, game)}")
                    continue
                sound[column] = cards


def _too_long(text: str, most: int) -> str:
    return ngettext(
        "It has %(count)s character, and %(most)s is the most.",
        "It has %(count)s characters, and %(most)s is the most.",
        len(text),
    ) % {"count": intcomma(len(text)), "most": intcomma(most)}


def _both_boards(game: Game, text: str) -> list[str]:
    """Parted where the author parted them, or else in the middle. Nothing if the text is not two boards."""
    if len(parts := _BETWEEN_BOARDS.split(text)) == len(BOARDS):
        return parts
    cards = split_cards(text[:LONGEST_CARDS])
    if len(cards) == len(BOARDS) * game.board:
        return [" ".join(cards[: game.board]), " ".join(cards[game.board :])]
    return []


def _already_in(column: str, game: Game) -> str:
    if column == BOARDS[1]:
        return _("It is already on the bottom board.")
    if column == BOARDS[0]:
        return _("It is already on the top board.") if game.boards > 1 else _("It is already on the board.")
    return _("It is already in hand %(number)s.") % {"number": column.removeprefix("hand ")}


def _hands_wanted(game: Game, kind: Kind) -> tuple[str, str]:
    """What to say of a hand that is missing, and of one too many."""
    seats = kind.seat_range(game)
    facts = {"kind": say(kind), "game": say(game), "fewest": seats[0], "count": seats[-1]}
    if seats[1:]:
        missing = ngettext(
            'It is empty, and "%(kind)s" in %(game)s takes %(fewest)s to %(count)s hand.',
            'It is empty, and "%(kind)s" in %(game)s takes %(fewest)s to %(count)s hands.',
            seats[-1],
        )
        extra = ngettext(
            '"%(kind)s" in %(game)s takes %(fewest)s to %(count)s hand. Clear this one.',
            '"%(kind)s" in %(game)s takes %(fewest)s to %(count)s hands. Clear this one.',
            seats[-1],
        )
    else:
        missing = ngettext(
            'It is empty, and "%(kind)s" in %(game)s takes %(count)s hand.',
            'It is empty, and "%(kind)s" in %(game)s takes %(count)s hands.',
            seats[-1],
        )
        extra = ngettext(
            '"%(kind)s" in %(game)s takes %(count)s hand. Clear this one.',
            '"%(kind)s" in %(game)s takes %(count)s hands. Clear this one.',
            seats[-1],
        )
    return missing % facts, extra % facts
