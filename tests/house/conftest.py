from fractions import Fraction

import pytest

from tests.classes.steps import signed_in
from tests.factories import UserFactory
from tests.house.factories import HouseFactory


@pytest.fixture
def boss(client, db):
    client.force_login(UserFactory(admin=True))
    return client


@pytest.fixture
def riviera(db):
    """An instructor's house, where every stake is 50 and a flush on the six-card bonus pays 17."""
    rules = {"stakes": {"least": 50, "most": 50}, "russian-bonus-six": {"flush": Fraction(17)}}
    return HouseFactory(name="<b>Riviera", owner__instructor=True, rules=rules)


@pytest.fixture
def owner(riviera):
    return signed_in(riviera.owner)
