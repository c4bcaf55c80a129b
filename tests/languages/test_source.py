import pytest

from tests.languages.made_up import ROOT
from tests.languages.unmarked import unmarked


@pytest.mark.parametrize("folder", ["poker_rules", "trainer", "templates", "static"])
def test_no_english_is_left_unmarked(folder):
    assert unmarked(ROOT / folder) == []
