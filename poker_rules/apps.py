from django.apps import AppConfig


class PokerRulesConfig(AppConfig):
    name = "poker_rules"
    verbose_name = "Poker rules"
