import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_rules import BetError, divide_pot, share_pot
from tests.poker_rules.notation import seeded


@pytest.mark.parametrize(
    ("pot", "high", "low", "chips"),
    [
        pytest.param(101, [1], [], [0, 101, 0], id="no low"),
        pytest.param(101, [1], [1], [0, 101, 0], id="a scoop"),
        pytest.param(101, [2], [0], [50, 0, 51], id="the odd chip goes to high"),
        pytest.param(100, [0], [0, 1], [75, 25, 0], id="quartered"),
        pytest.param(120, [0], [0, 1, 2], [80, 20, 20], id="sixths"),
        pytest.param(101, [2, 1, 0], [], [34, 34, 33], id="odd chips go one each in seat order"),
        pytest.param(103, [0], [2, 1], [52, 26, 25], id="an odd chip in the low half"),
        pytest.param(100, [0, 0, 1], [], [50, 50, 0], id="a seat named twice wins once"),
    ],
)
def test_dividing_a_pot(pot, high, low, chips):
    division = divide_pot(pot, high, low)
    assert [division.chips(seat) for seat in range(3)] == chips


@pytest.mark.parametrize(
    ("button", "chips"),
    [(0, [33, 0, 34, 34]), (1, [33, 0, 34, 34]), (2, [34, 0, 33, 34]), (3, [34, 0, 34, 33])],
)
def test_odd_chips_start_from_the_left_of_the_button(button, chips):
    shares = share_pot(101, {"high": [0, 2, 3]}, button=button)
    assert [shares.chips(seat) for seat in range(4)] == chips


def test_only_tied_seats_make_an_uneven_tie():
    assert not divide_pot(101, [0], [1, 2]).uneven_tie
    assert divide_pot(102, [0], [1, 2]).uneven_tie


@seeded
@given(st.integers(0, 10**6), st.lists(st.integers(0, 5), min_size=1), st.lists(st.integers(0, 5)))
def test_chips_are_conserved_and_shared_fairly(pot, high, low):
    division = divide_pot(pot, high, low)
    assert sum(division.chips(seat) for seat in range(6)) == pot
    assert (set(division.high), set(division.low)) == (set(high), set(low))
    if low:
        assert sum(division.high.values()) - sum(division.low.values()) == pot % 2
    for half in filter(None, division):
        shares = [half[seat] for seat in sorted(half)]
        assert shares == sorted(shares, reverse=True)
        assert shares[0] - shares[-1] <= 1


@pytest.mark.parametrize(
    ("pot", "high", "message"), [(-1, [0], "not -1"), (10.5, [0], "not 10.5"), (10, [], "needs a winner")]
)
def test_a_bad_pot_is_refused(pot, high, message):
    with pytest.raises(BetError, match=message):
        divide_pot(pot, high)
