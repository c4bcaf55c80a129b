"""The made-up language's module of calls."""

from poker_rules.words import english
from tests.languages.made_up import translated


class Calls(english.Calls):
    def rank(self, rank, forms):
        return translated(super().rank(rank, forms))

    def ranks(self, ranks, forms):
        return translated(super().ranks(ranks, forms))

    def suit(self, suit, forms):
        return translated(super().suit(suit, forms))

    def card(self, card, forms):
        return translated(super().card(card, forms))

    def category(self, slug, forms):
        return translated(super().category(slug, forms))

    def hand(self, ranking, value, forms):
        return translated(super().hand(ranking, value, forms))

    def number(self, number, forms):
        return translated(super().number(number, forms))

    def series(self, items, forms):
        # The items are left as they are, so that an English one shows.
        return translated(super().series(["{}"] * len(items), forms)).format(*items)
