import re

import pytest
from django.template import Context, Template

from poker_rules import BetError
from poker_rules.chips import CHIPS, FULL_STACK, cut_down, stacks_of
from trainer.ui.cards import sprite
from trainer.ui.chips import MOST_STACKS, chips, stacks


def test_stacks_hold_the_amount_in_the_fewest_chips():
    assert stacks_of(1_688) == ((1000,), (500,), (100,), (25, 25, 25), (5, 5), (1, 1, 1))
    assert stacks_of(0) == ()
    for amount in [*range(1_100), 47_999, 1_000_000]:
        piled = stacks_of(amount)
        assert sum(map(sum, piled)) == amount
        assert all(0 < len(stack) <= FULL_STACK for stack in piled)
    with pytest.raises(BetError, match="negative"):
        stacks_of(-5)


@pytest.mark.parametrize(
    ("value", "heights"), [(1, [20, 5, 4]), (5, [20, 5, 4]), (100, [20, 5, 4]), (25, [20, 4, 4, 1])]
)
def test_chips_are_cut_down_as_a_dealer_cuts_them(value, heights):
    assert [len(stack) for stack in cut_down(value, 29)] == heights


def test_every_chip_is_drawn_and_said():
    drawn = Template("{% load cards %}{% chips 165 %}").render(Context())
    assert [drawn.count(f'"#chip-{value}"') for value in CHIPS] == [0, 0, 1, 2, 3, 0]
    assert 'aria-label="1 black chip of 100, 2 green chips of 25 and 3 red chips of 5"' in drawn
    assert ">165<" in drawn
    assert all(f'id="chip-{value}"' in sprite() for value in CHIPS)


def test_an_amount_that_is_not_printed_is_nowhere_unless_it_is_too_large_to_count():
    assert "165" not in chips(165, printed=False)
    huge = chips(1_000_000, printed=False)
    assert ">1,000,000<" in huge
    assert huge.count("#chip-value") == MOST_STACKS


def test_given_stacks_are_said_stack_by_stack():
    said = "2 stacks of 4 green chips of 25 and 1 stack of 1 black chip of 100 and 2 white chips of 1"
    assert f'aria-label="{said}"' in stacks([(25,) * 4, (25,) * 4, (100, 1, 1)])


def test_a_colour_under_another_shows_its_value_on_its_edge():
    drawn = stacks([(100, 100, 25, 5, 5)])
    assert re.findall(r"#chip-((?:edge|value)-\d+)", drawn) == ["edge-100", "edge-25", "value-5"]
