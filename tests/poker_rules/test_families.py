from poker_rules import GAMES
from poker_rules.families import by_family, family_of

MEMBERS = {
    "casino": "russian ultimate-holdem casino-holdem three-card caribbean-stud",
    "holdem": "holdem short-deck",
    "omaha": "omaha omaha-hilo five-card-omaha big-o double-board-omaha",
    "stud": "stud stud-hilo stud-hilo-regular razz",
    "draw": "five-card ace-to-five deuce-to-seven badugi badacey badeucy",
    "wild": "joker-wild deuces-wild joker-bug",
}


def test_each_game_is_in_the_family_where_a_dealer_would_look():
    for slug, game in GAMES.items():
        assert slug in MEMBERS[family_of(game).slug].split()


def test_families_keep_their_order_and_the_empty_ones_are_left_out():
    found = by_family(GAMES[slug] for slug in ("razz", "omaha", "stud", "russian"))
    assert [(family.slug, [game.slug for game in games]) for family, games in found.items()] == [
        ("casino", ["russian"]),
        ("omaha", ["omaha"]),
        ("stud", ["razz", "stud"]),
    ]
