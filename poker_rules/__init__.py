"""The rules of poker hands, showdowns, pots and casino bets, in plain Python."""

from poker_rules.cards import DECK, JOKER, Card, Cards, format_cards, parse_card, parse_cards
from poker_rules.casino import Outcome, Payout, Settlement, settle, side_bet
from poker_rules.categories import Category, category_of, ranks_of
from poker_rules.decisions import Decision, Step, decide_high, decide_low
from poker_rules.errors import (
    BetError,
    CardCountError,
    PokerError,
    RepeatedCardError,
    UnknownCardError,
    UnknownGameError,
)
from poker_rules.games import GAMES, Game, get_game
from poker_rules.high import strength
from poker_rules.holding import Holding
from poker_rules.pay_tables import DEFAULT_TABLES, PayTable
from poker_rules.pots import Division, divide_pot
from poker_rules.rules import DEFAULT_RULES, Rules
from poker_rules.russian import russian_combinations, russian_multiple
from poker_rules.showdowns import Showdown, judge, showdown

__all__ = [
    "DECK",
    "DEFAULT_RULES",
    "DEFAULT_TABLES",
    "GAMES",
    "JOKER",
    "BetError",
    "Card",
    "CardCountError",
    "Cards",
    "Category",
    "Decision",
    "Division",
    "Game",
    "Holding",
    "Outcome",
    "PayTable",
    "Payout",
    "PokerError",
    "RepeatedCardError",
    "Rules",
    "Settlement",
    "Showdown",
    "Step",
    "UnknownCardError",
    "UnknownGameError",
    "category_of",
    "decide_high",
    "decide_low",
    "divide_pot",
    "format_cards",
    "get_game",
    "judge",
    "parse_card",
    "parse_cards",
    "ranks_of",
    "russian_combinations",
    "russian_multiple",
    "settle",
    "showdown",
    "side_bet",
    "strength",
]
