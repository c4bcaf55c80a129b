from tests.factories import UserFactory
from tests.house.steps import address, save, text_of
from tests.languages.made_up import translated
from trainer.drills.house import House
from trainer.house.models import Change
from trainer.house.rules import in_force


def test_odds_are_read_back_as_shown_and_the_history_follows_its_reader(db, client, made_up):
    client.force_login(UserFactory(admin=True))
    save(client, "russian-bonus-six", {})
    assert in_force() == House()

    page = save(client, "russian-bonus-six", {"straight": "7 to 1"})
    assert Change.objects.get().edits == {"straight": ["8", "7"]}
    assert translated("Pay tables") in text_of(page)
    in_english = client.get(address("russian-bonus-six"), headers={"Accept-Language": "en"})
    assert "Straight: 7 to 1 (was 8 to 1)." in text_of(in_english)
