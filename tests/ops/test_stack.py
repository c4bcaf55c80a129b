import pytest

from trainer.ops.stack import with_room

resource = pytest.importorskip("resource")


def descend(depth, calls):
    """So many calls at every depth, and so also at one where they cross the end of a block."""
    for _ in range(calls):
        descend(0, 0)
    return depth and 1 + descend(depth - 1, calls)


def test_deep_calls_do_not_map_memory_again_and_again():
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    assert with_room(descend, 500, 1000) == 500
    assert resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before < 1000
