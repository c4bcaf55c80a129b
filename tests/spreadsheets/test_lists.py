import pytest

from trainer.spreadsheets import Column, read_text


def read(text):
    return read_text(text, [Column("name", required=True)], list_of="name")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Ann Lee, ann@example.org", "Ann Lee"),
        ("Lee, Ann, ann@example.org, Group A", "Lee, Ann"),
        ('"Lee, Ann",ann@example.org', "Lee, Ann"),
        ("ann@example.org, Ann Lee", "Ann Lee"),
        ("1,Ann Lee,S1042,+44 20 7946 0000", "Ann Lee"),
        ("Lee, Ann 2", "Lee, Ann 2"),
        ("Lee, Ann <ann@example.org>", "Lee, Ann <ann@example.org>"),
        ("Lee, Ann, Jr., PhD", "Lee, Ann, Jr., PhD"),
        ("dealer1, dealer1@example.org", "dealer1, dealer1@example.org"),
    ],
)
def test_a_list_with_no_header_gives_its_names(line, name):
    table = read(f"{line}\n{line}")
    assert [row["name"] for row in table.rows] == [name, name]
    assert bool(table.remarks) == (name != line)


def test_a_first_name_with_no_address_is_no_header():
    assert [row["name"] for row in read("Lee, Ann\nChen, Bo, bo@example.org").rows] == [
        "Lee, Ann",
        "Chen, Bo",
    ]


def test_an_unknown_header_is_left_out_with_a_remark():
    table = read("Nimi,Meil\nAnn Lee,ann@example.org")
    assert [row["name"] for row in table.rows] == ["Ann Lee"]
    assert table.remarks[0] == 'Row 1 looks like a header and was left out: "Nimi,Meil".'
