from typing import TYPE_CHECKING, Any

from django import forms
from django.conf import settings
from django.forms.renderers import DjangoTemplates
from django.template import loader
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from trainer.ui.display import CHOICES

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# It is no language's code, so Django passes over the cookie and asks the browser.
BY_BROWSER = "auto"


class Renderer(DjangoTemplates):
    """Lays forms and fields out with our templates; widgets, and so the admin, keep Django's."""

    form_template_name = "components/form.html"
    field_template_name = "components/field.html"

    def get_template(self, template_name: str) -> Any:
        if template_name.startswith("components/"):
            return loader.get_template(template_name)
        return super().get_template(template_name)


def _setting(
    name: str, label: "StrOrPromise", help_text: "StrOrPromise" = "", *, required: bool = True
) -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=CHOICES[name], label=label, help_text=help_text, widget=forms.RadioSelect, required=required
    )


def _languages() -> list[tuple[str, "StrOrPromise"]]:
    named = [
        (code, format_html('<span lang="{}">{}</span>', code, name)) for code, name in settings.LANGUAGES
    ]
    return [(BY_BROWSER, _("As my browser")), *named]


class DisplayForm(forms.Form):
    """A setting that is not required stays as it was when a post leaves it out."""

    language = forms.ChoiceField(
        choices=_languages, label=_("Language"), widget=forms.RadioSelect, required=False
    )
    calls = _setting(
        "calls",
        _("The English call beside each hand"),
        _("For those who will deal in English."),
        required=False,
    )
    deck = _setting(
        "deck", _("Deck"), _("Large indices are clearer on a phone. The casino deck is what you will deal.")
    )
    suits = _setting("suits", _("Suits"), _("With four colours, diamonds are blue and clubs are green."))
    theme = _setting("theme", _("Theme"))
    advance = _setting("advance", _("After a right answer"), _("A wrong answer always waits for you."))
    keys = _setting(
        "keys",
        _("Single-key shortcuts"),
        _("Turn them off if they clash with speech input or a screen reader."),
    )
