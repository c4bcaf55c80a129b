import pytest

from tests.languages.english import english_in
from tests.languages.made_up import translated

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("asked", ["en-GB", "de, fr;q=0.8", "ar", "*", "nonsense;;"])
def test_a_language_that_is_not_offered_gets_english(client, asked):
    response = client.post("/accounts/login/", headers={"Accept-Language": asked})
    assert response["Content-Language"] == "en"
    assert "This field is required." in response.text


def test_an_offered_language_follows_the_browser(client, made_up):
    response = client.post("/accounts/login/")
    assert response["Content-Language"] == made_up
    assert translated("This field is required.") in response.text
    assert "required" not in english_in(response)
