import pytest

from tests.practice.conftest import learner, wait  # noqa: F401
from trainer.practice.offline import choosing


@pytest.fixture(autouse=True)
def small_packs(monkeypatch):
    monkeypatch.setattr(choosing, "HANDS", 3)
