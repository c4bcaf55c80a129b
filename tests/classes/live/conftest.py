import pytest

from tests.classes.factories import FLUSH, PAIR
from tests.classes.live.steps import start_with
from tests.classes.steps import signed_in
from tests.factories import SPLIT


@pytest.fixture
def anns(ann):
    """Her phone."""
    return signed_in(ann.student)


@pytest.fixture
def bos(bo):
    return signed_in(bo.student)


@pytest.fixture
def lesson(classroom):
    """Its first hand is a split, which a sixth card would give to seat 0."""
    return start_with(classroom, SPLIT, FLUSH, PAIR)
