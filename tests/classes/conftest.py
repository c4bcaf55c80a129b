from datetime import timedelta

import pytest
from django.utils import timezone

from tests.classes.factories import ClassroomFactory, EnrolmentFactory
from tests.classes.steps import signed_in


@pytest.fixture
def classroom(db):
    return ClassroomFactory(name="Evening class")


@pytest.fixture
def teacher(classroom):
    """The owner's browser."""
    return signed_in(classroom.owner)


@pytest.fixture
def ann(classroom):
    return EnrolmentFactory(classroom=classroom, name="Ann Lee")


@pytest.fixture
def bo(classroom):
    return EnrolmentFactory(classroom=classroom, name="Bo Chen")


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on, as in `wait(minutes=5)`."""

    def wait(**time):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(**time))

    return wait
