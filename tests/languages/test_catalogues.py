"""Each language's catalogue is whole, up to date and compiled, and keeps every placeholder."""

import gettext
import re
import subprocess

import pytest
from django.conf import settings

from poker_rules.words.language import CALLS
from poker_rules.words.russian import CASES
from tests.languages.made_up import ROOT

ADVICE = "Run `manage.py makemessages`, translate what is new, and run `manage.py compilemessages`."
FILLED_IN = re.compile(r"%\(\w+\)|\{\w+|</?[a-z][^<>]*>")
FORMS = {"name", "bare", "a", "words", "plural", "capital", "amount", "or", "commas", "sum", *CASES}


@pytest.fixture(params=[code for code, _ in settings.LANGUAGES if code != "en"])
def source(request):
    assert request.param in CALLS
    return ROOT / "trainer" / "locale" / request.param / "LC_MESSAGES" / "django.po"


def compiled(path):
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)._catalog


def test_no_translation_is_missing_or_left_over(source, made_up_catalogue):
    template = made_up_catalogue / "django.pot"
    for options in ([source, template], ["--use-untranslated", template, source]):
        compared = subprocess.run(["msgcmp", "-N", *options], capture_output=True, text=True, check=False)
        assert compared.returncode == 0, f"{ADVICE}\n{compared.stderr[:3000]}"


def test_the_compiled_catalogue_is_that_of_the_source(source, tmp_path):
    subprocess.run(["msgfmt", "--output-file", tmp_path / "fresh.mo", source], check=True)
    assert compiled(source.with_suffix(".mo")) == compiled(tmp_path / "fresh.mo"), ADVICE


def test_a_translation_has_the_placeholders_and_tags_of_its_english(source):
    for key, translation in compiled(source.with_suffix(".mo")).items():
        english = key[0] if isinstance(key, tuple) else key
        wanted, found = set(FILLED_IN.findall(english)), set(FILLED_IN.findall(translation))
        # An English singular may say "one" where its plural has the count.
        assert not english or found == wanted or (isinstance(key, tuple) and found > wanted), translation
        for forms in re.findall(r"\{\w+:([^{}|]*)\}", translation):
            assert set(forms.split(",")) <= FORMS, translation
