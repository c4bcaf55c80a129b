import pytest

from tests.classes.conftest import ann, bo, classroom, teacher, wait  # noqa: F401
from trainer.classes.courses.models import Course
from trainer.standards.library import shipped_standard


@pytest.fixture
def course(classroom):  # noqa: F811
    """By the class's owner, with no steps."""
    return Course.objects.create(author=classroom.owner, name="Evenings", standard=shipped_standard("pit"))
