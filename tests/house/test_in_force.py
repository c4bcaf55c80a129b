from fractions import Fraction

import pytest

from trainer.drills.house import House, StakeRange
from trainer.house.models import HouseRule
from trainer.house.rules import in_force, set_values
from trainer.house.values import values_of

pytestmark = pytest.mark.django_db


def test_with_no_rows_the_defaults_hold():
    assert in_force() == House()


def test_changes_lie_over_the_defaults():
    set_values("ultimate-blind", {"flush": Fraction(5, 2), "otherwise": Fraction(1)})
    set_values("stakes", {"most": 500})
    set_values("wilds", {"double_ace_flush": False})
    set_values("standards", {"category_seconds": 2.5})
    house = in_force()
    blind = house.rules.tables["ultimate-blind"]
    assert (blind.odds["flush"], blind.odds["full-house"], blind.otherwise) == (Fraction(5, 2), 3, 1)
    assert house.rules.tables["casino-aa"] == House().rules.tables["casino-aa"]
    assert house.stakes == StakeRange(5, 500, 5)
    assert house.rules.double_ace_flush is False
    assert (house.bar.category_seconds, house.bar.percent) == (2.5, 90)


def test_one_query_and_no_second_parsing(django_assert_num_queries):
    set_values("stakes", {"most": 500})
    first = in_force()
    with django_assert_num_queries(1):
        assert in_force() is first


def test_an_edit_by_another_worker_is_seen_at_once():
    set_values("stakes", {"most": 500})
    assert in_force().stakes.most == 500
    HouseRule.objects.update(changes='{"most": 300}')
    assert in_force().stakes.most == 300


def test_the_defaults_leave_no_row():
    set_values("stakes", {"most": 500})
    set_values("casino-aa", {"flush": Fraction(25)})
    set_values("stakes", values_of(House(), "stakes"))
    set_values("casino-aa", {})
    assert not HouseRule.objects.exists()
