from django import forms

from poker_rules import GAMES


class GamesForm(forms.Form):
    games = forms.MultipleChoiceField(
        label="Games to train",
        choices=[(game.slug, game.name) for game in GAMES.values()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one game."},
    )
