from tests.practice.conftest import learner, wait

__all__ = ["learner", "wait"]
