from django import forms
from django.utils.translation import gettext_lazy

from poker_rules import GAMES
from trainer.ui.language import say


class GamesForm(forms.Form):
    games = forms.MultipleChoiceField(
        label=gettext_lazy("Games to train"),
        choices=lambda: [(game.slug, say(game)) for game in GAMES.values()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Choose at least one game.")},
    )
