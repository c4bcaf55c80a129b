import pytest

from tests.offline.steps import DRILL, save, status
from trainer.house.rules import set_values
from trainer.house.values import MASTERY
from trainer.practice.offline import choosing, packs

pytestmark = pytest.mark.django_db

FOUR_BOXES = "/practice/ultimate-holdem/settle/?level=3&seats=5"


def test_a_heavy_drill_gets_fewer_hands_and_stays_within_the_limit(client, learner, monkeypatch):
    around = 1_000_000 - packs.MOST_BYTES
    monkeypatch.setattr(choosing, "HANDS", 12)
    monkeypatch.setattr(packs, "MOST_BYTES", 100_000)
    assert len(save(client, DRILL)["hands"]) == 12
    heavy = client.post("/offline/pack/", {"address": FOUR_BOXES}, headers={"Accept-Language": "ru"})
    assert 1 < len(heavy.json()["hands"]) < 12
    assert len(heavy.content) < packs.MOST_BYTES + around


def test_a_pack_goes_stale_with_the_language_or_the_bar_of_mastery(client, learner):
    pack = save(client)
    assert status(client, pack)["edition"] == pack["edition"]
    in_russian = client.get("/offline/status/", headers={"Accept-Language": "ru"}).json()
    assert in_russian["edition"] != pack["edition"]
    set_values(MASTERY, {"winner_seconds": 2.5})
    assert status(client, pack)["edition"] != pack["edition"]
