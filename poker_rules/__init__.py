"""The rules of poker hands, showdowns, pots and casino bets, in plain Python."""

from poker_rules.awards import Award, Pot, award_pots, side_pots
from poker_rules.cards import DECK, JOKER, Card, Cards, format_cards, parse_card, parse_cards
from poker_rules.casino import Outcome, Payout, Settlement, settle, side_bet
from poker_rules.categories import Category, category_of, ranks_of
from poker_rules.contests import Contest
from poker_rules.decisions import Decision, Step, decide_high, decide_low
from poker_rules.errors import (
    BetError,
    CardCountError,
    GameError,
    PokerError,
    RepeatedCardError,
    UnknownCardError,
    UnknownGameError,
)
from poker_rules.games import GAMES, Game, get_game
from poker_rules.hands import Hand
from poker_rules.high import strength
from poker_rules.holding import Holding
from poker_rules.pay_tables import DEFAULT_TABLES, PayTable
from poker_rules.pots import Division, Shares, divide_pot, share_pot
from poker_rules.rankings import Ranking
from poker_rules.rules import DEFAULT_RULES, Rules
from poker_rules.russian import russian_combinations, russian_multiple
from poker_rules.showdowns import Showdown, judge, showdown
from poker_rules.whole_round import buy_game, insurance_limit, russian_round

__all__ = [
    "DECK",
    "DEFAULT_RULES",
    "DEFAULT_TABLES",
    "GAMES",
    "JOKER",
    "Award",
    "BetError",
    "Card",
    "CardCountError",
    "Cards",
    "Category",
    "Contest",
    "Decision",
    "Division",
    "Game",
    "GameError",
    "Hand",
    "Holding",
    "Outcome",
    "PayTable",
    "Payout",
    "PokerError",
    "Pot",
    "Ranking",
    "RepeatedCardError",
    "Rules",
    "Settlement",
    "Shares",
    "Showdown",
    "Step",
    "UnknownCardError",
    "UnknownGameError",
    "award_pots",
    "buy_game",
    "category_of",
    "decide_high",
    "decide_low",
    "divide_pot",
    "format_cards",
    "get_game",
    "insurance_limit",
    "judge",
    "parse_card",
    "parse_cards",
    "ranks_of",
    "russian_combinations",
    "russian_multiple",
    "russian_round",
    "settle",
    "share_pot",
    "showdown",
    "side_bet",
    "side_pots",
    "strength",
]
