import pytest

from poker_rules.words.language import CALLS
from tests.languages import made_up as language
from tests.languages.calls import Calls


@pytest.fixture(scope="session")
def made_up_catalogue(tmp_path_factory):
    return language.build(tmp_path_factory.mktemp("made-up"))


@pytest.fixture
def made_up(made_up_catalogue, settings, client, monkeypatch):
    """Offers the made-up language, has `client` ask for it, and gives its code."""
    settings.LANGUAGES = [*settings.LANGUAGES, (language.CODE, language.translated("Made up"))]
    settings.LOCALE_PATHS = [made_up_catalogue, *settings.LOCALE_PATHS]
    monkeypatch.setitem(CALLS, language.CODE, Calls())
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language.CODE
    return language.CODE
