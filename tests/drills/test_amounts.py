from fractions import Fraction

import pytest

from poker_rules.money_words import say_amount
from trainer.drills.amounts import read_amount
from trainer.drills.controls import ReplyError


@pytest.mark.parametrize(
    ("amount", "spellings"),
    [
        (
            "1250",
            [
                "1250",
                "1,250",
                "1 250",
                "1\u00a0250",
                "1\u202f250",
                "1'250",
                "1’250",
                " $1,250 ",
                "１，２５０",
            ],
        ),
        ("37.5", ["37.5", "37,5", "37.50", "37,50", "37,5 €"]),
        ("1250.5", ["1,250.50", "1.250,5", "1 250,5", "1250.5"]),
        ("1250000", ["1,250,000", "1.250.000", "1 250 000"]),
        ("0.5", [".5", "0,5"]),
        ("0", ["0", "0.00"]),
    ],
)
def test_amounts_are_read_as_people_type_them(amount, spellings):
    assert {read_amount(typed) for typed in spellings} == {Fraction(amount)}


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("1.250", "Type 1250 or 1.25."), ("10.000", "Type 10000 or 10."), ("1.255", "type 1255.")],
)
def test_a_lone_point_before_three_digits_is_ambiguous(typed, advice):
    with pytest.raises(ReplyError, match="could be thousands or a decimal") as raised:
        read_amount(typed)
    assert str(raised.value).endswith(advice)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        ".",
        "ten",
        "-5",
        "1e3",
        "12 50",
        "1,25,0",
        "1,2500",
        "0,250",
        "1,250,5",
        "35x15",
        "5²",
        "37½",
        "nan",
    ],
)
def test_what_is_no_amount_is_quoted_back(typed):
    with pytest.raises(ReplyError) as raised:
        read_amount(typed)
    assert str(raised.value).startswith(f'"{typed}" is not an amount.')


def test_an_amount_has_a_limit():
    with pytest.raises(ReplyError, match="at most 20 characters"):
        read_amount("9" * 21)


def test_every_amount_that_the_product_writes_reads_back():
    amounts = [Fraction(cents * 5**power, 100) for cents in range(0, 3000, 7) for power in range(9)]
    assert [read_amount(say_amount(amount)) for amount in amounts] == amounts
