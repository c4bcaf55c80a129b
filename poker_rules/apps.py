from django.apps import AppConfig


class PokerRulesConfig(AppConfig):
    name = "poker_rules"
    verbose_name = "Poker rules"  # English: the app has no models, so no page shows it.
