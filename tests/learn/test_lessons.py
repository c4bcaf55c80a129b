from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from poker_rules import GAMES, Category, divide_pot, showdown
from tests.practice.steps import soup
from trainer.drills.dealing.dealer import deal
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.reader import true_duel
from trainer.house.rules import set_values
from trainer.house.values import values_of
from trainer.learn.lessons import LESSONS
from trainer.practice.addresses import read_drill

pytestmark = pytest.mark.django_db

# What the text beside each example relies on the engine to say, in the order of the page.
POINTS = {
    "rankings": ["A flush beats a straight", "Three of a kind beats two pair"],
    "ties": [
        "aces beat kings",
        "queen kicker beats the nine",
        "nines beat eights",
        "the six beats the five",
        "Seats 1 and 2 split",
        "six high beats five high",
        "Ace high",
    ],
    "best-five": [
        "King-high flush",
        "jacks and eights",
        "queen kicker beats the jack",
        "Both play 9-8-7-6-5",
        "ace kicker beats the six",
        "A flush beats a pair",
        "Three kings",
    ],
    "lows": [
        "Eight-six low",
        "No low",
        "the wheel",
        "the seven is lower than the eight",
        "the four is lower than the five",
        "Eight-five low",
        "No low",
    ],
    "pots": ["38 of the 75 chips, for high", "All 80 chips", "90 of the 120", "Seat 2 26 of the 103"],
    "side-pots": [
        "500 purple",
        "= 485",
        "200 + 75 + 20 = 295",
        "Seat 1 gets 300, seat 2 gets 300 and seat 3 gets 150",
        "3 x 100 + 50 = 350",
        "No seat in this pot has a low",
        "The odd chip goes to seat 2",
    ],
    "more-cards": ["fours and deuces", "Seat 1 scoops", "38 of the 75 chips, for top", "Top Ace high"],
    "short-deck": ["beats a full house", "Nine-high straight Wins", "Ten-high straight Wins", "Seat 1 wins"],
    "lowball": [
        "a flush does not count",
        "any unpaired hand beats a pair",
        "Eight-six low",
        "aces are lower than deuces",
        "seat 2 wins low",
        "a jack low beats a straight",
        "King-queen low Wins",
    ],
    "badugi": [
        "King badugi Wins",
        "the five is lower than the six",
        "five of diamonds is dropped",
        "deuce of hearts is dropped",
        "38 of the 75 chips, for low",
        "the ace is high here",
    ],
    "wilds": [
        "Three nines",
        "Five of a kind beats a royal flush",
        "Seats 1 and 2 split",
        "plays as the ace of hearts",
        "Nine-high straight flush",
        "plays as an ace",
        "Seven-high straight",
        "plays as the king of diamonds",
    ],
    "russian": [
        "does not qualify",
        "20 x 3 = 60",
        "5 + 1 = 6 to 1",
        "Second combination: ace-king",
        "Two pair, 2 to 1",
        "35 x 15 = 525",
        "35 x 50 = 1,750",
        "insured for 25 to 175",
        "Insurance of 100 Pays 1 to 1: 100",
        "Insurance of 100 Loses 100",
        "Insurance of 100 Pushes",
        "six of diamonds replaces the dealer's ace of clubs. The dealer qualifies",
        "Ante of 10 Pushes Play of 20 Pushes",
        "3,000",
        "Box 2: Play of 50 Loses 50",
    ],
    "three-card": [
        "A straight beats a flush",
        "A straight beats high card",
        "Ante of 10 Pays 1 to 1: 10 Play of 10 Pushes",
        "Play of 10 Pays 1 to 1: 10",
        "Straight, 1 to 1: 10 x 1 = 10",
        "15 x 4 = 60",
    ],
    "caribbean-stud": ["Raise of 20 Pushes", "Ante of 10 Pays 1 to 1: 10", "20 x 1 = 20"],
    "ultimate-holdem": ["Flush, 3 to 2", "Ante of 10 Pushes", "Play of 40 Loses 40", "5 x 8 = 40"],
    "casino-holdem": ["10 x 2 = 20", "does not qualify", "Pair of aces, 7 to 1", "loses 5"],
}


def page(client, path):
    response = client.get(path)
    assert response.status_code == 200
    return soup(response)


def words(element):
    return element.get_text(" ", strip=True)


@pytest.mark.parametrize("slug", LESSONS)
def test_each_example_makes_the_point_of_its_text(client, slug):
    examples = page(client, f"/learn/{slug}/").select(".example")
    for example, point in zip(examples, POINTS[slug], strict=True):
        assert point in words(example)


@pytest.mark.slow
@pytest.mark.parametrize("slug", LESSONS)
def test_each_example_opens_in_the_checker_with_the_same_calls(client, slug):
    for link in page(client, f"/learn/{slug}/").select(".example-source a"):
        example, checked = link.find_parent("figure"), page(client, link["href"])
        for shown in (".call", ".working"):
            assert set(map(words, example.select(shown))) <= set(map(words, checked.select(shown)))


@pytest.mark.parametrize("slug", LESSONS)
def test_each_section_ends_in_a_drill(client, slug):
    lesson = page(client, f"/learn/{slug}/").select_one(".lesson")
    ends = [heading.find_previous_sibling() for heading in lesson.select("h2")[1:]]
    for end in [*ends, lesson.find_all(recursive=False)[-1]]:
        assert end.select_one("a")["href"].startswith("/practice/")


def test_the_rankings_run_from_best_to_worst(client):
    names = [words(each) for each in page(client, "/learn/rankings/").select(".rung h3")]
    assert ", ".join(names) == (
        "Royal flush, Straight flush, Four of a kind, Full house, Flush, Straight, "
        "Three of a kind, Two pair, Pair, High card"
    )


def test_the_lessons_follow_each_other_in_the_order_of_the_index(client):
    listed = [tile["href"] for tile in page(client, "/learn/").select(".lesson-tile")]
    following = [page(client, path).select_one("[rel=next]") for path in listed]
    assert [link and link["href"] for link in following] == [*listed[1:], None]


def test_the_bonus_tables_say_where_they_come_from(client):
    assert "dealer-training apps" in words(page(client, "/learn/russian/"))


def test_an_unknown_lesson_is_not_found(client):
    assert client.get("/learn/razz/").status_code == 404


def test_the_aa_bonus_lifts_the_players_two_and_the_flop(client):
    examples = page(client, "/learn/casino-holdem/").select(".example")[2:]
    lifted = [" ".join(card["data-card"] for card in each.select(".plays")) for each in examples]
    assert lifted == ["Ah 9s 7c Ac Jd", "Qh 5h 2c Kh 8h"]


def test_every_game_has_an_example_in_some_lesson(client):
    links = [link for slug in LESSONS for link in page(client, f"/learn/{slug}/").select(".example-source a")]
    assert {dict(parse_qsl(urlsplit(link["href"]).query))["game"] for link in links} == set(GAMES)


def test_a_beginner_is_not_shown_the_rarer_games(client):
    index = page(client, "/learn/")
    folded = [tile["href"] for tile in index.select("details:not([open]) .lesson-tile")]
    assert "/learn/badugi/" in folded
    assert len(index.select(".lesson-tile")) - len(folded) == 11


def test_a_hi_lo_example_shows_each_half_apart(client):
    seat = page(client, "/learn/pots/").select(".example")[2].select_one(".example-seat")
    lifted = {
        call["data-contest"]: " ".join(card["data-card"] for card in call.select(".plays"))
        for call in seat.select(".call")
    }
    assert lifted == {"high": "Kc Kh 8h Ks Qd", "low": "Ah 2d 3c 5d 8h"}


def test_the_short_deck_lesson_follows_the_house(client):
    set_values("short-deck", {"trips-beat-straights": True})
    example = page(client, "/learn/short-deck/").select(".example")[-1]
    assert "three of a kind beats a straight" in words(example.find_previous_sibling())
    assert "Seat 2 wins" in words(example)


def makes(asked, category):
    return any(hand.category is category for holding in asked.holdings for hand in holding.hands)


def holds(asked, rank):
    return any(card.rank == rank for hole in asked.holes for card in hole)


def holds_a_pair(asked):
    return any(len({card.rank for card in hole}) < len(hole) for hole in asked.holes)


def has_no_eight_low(asked):
    return not showdown("stud-hilo", asked.holes).low


def has_a_wild(asked):
    return any(card in asked.game.wilds.cards for card in asked.holes[0])


def is_close(asked):
    best, second, *_ = sorted(asked.hands(asked.game.contests[0]), key=lambda hand: -hand.value)
    return best.category == second.category


def has_an_odd_chip(asked):
    _, high, low = asked.result
    return divide_pot(asked.stake, high, low).uneven_tie or (low and asked.stake % 2)


def pays_two_combinations(asked):
    duel = true_duel(*asked.holdings)
    return duel.qualifies and asked.result.high == (0,) and len(duel.combinations) > 1


# The links that promise more than a game and a kind of question, and how many deals of 30 keep the promise.
SUBJECTS = [
    ("russian", "second combinations", 30, pays_two_combinations),
    ("russian", "the six-card bonus", 30, lambda asked: len(asked.holes[0]) == 6),
    ("pots", "halves and scoops", 18, lambda asked: len(asked.result.high) == 1 >= len(asked.result.low)),
    ("pots", "quartering", 30, lambda asked: asked.result.low and 2 in map(len, asked.result[1:])),
    ("pots", "odd chips", 30, has_an_odd_chip),
    ("ties", "close showdowns", 18, is_close),
    ("ties", "kickers and ties", 18, is_close),
    ("ties", "the wheel", 18, lambda asked: {14, 2} <= {card.rank for card in asked.holes[0]}),
    ("ultimate-holdem", "the qualifier", 30, lambda asked: asked.holdings[1].category <= Category.PAIR),
    ("lows", "finding the low", 18, lambda asked: asked.holdings[0].low),
    ("lows", "high and low showdowns", 18, lambda asked: asked.result.low),
    ("lows", "Omaha lows", 18, lambda asked: asked.holdings[0].low),
    ("more-cards", "Big O lows", 18, lambda asked: asked.holdings[0].low),
    ("lowball", "pairs in razz", 18, holds_a_pair),
    ("lowball", "lows with no qualifier", 30, has_no_eight_low),
    ("badugi", "dropping the right card", 18, lambda asked: len(asked.holdings[0].hands[0].plays) < 4),
    ("badugi", "the ace in badeucy", 18, lambda asked: holds(asked, 14)),
    ("short-deck", "flushes and full houses", 18, lambda asked: makes(asked, Category.FLUSH)),
    ("short-deck", "the lowest straight", 18, lambda asked: makes(asked, Category.STRAIGHT)),
    ("side-pots", "counting chips", 30, lambda asked: asked.stacks),
    ("side-pots", "building side pots", 30, lambda asked: asked.pots.pots[1:]),
    ("side-pots", "all-ins with folded chips", 30, lambda asked: len(asked.live) < len(asked.seats)),
    ("wilds", "with jokers", 18, has_a_wild),
    ("wilds", "deuces wild", 18, has_a_wild),
    ("wilds", "with the bug", 18, has_a_wild),
]


def link(client, slug, subject):
    return page(client, f"/learn/{slug}/").find("a", string=f"Practise {subject}")["href"]


@pytest.mark.parametrize(("slug", "subject", "least", "shows_it"), SUBJECTS, ids=[row[1] for row in SUBJECTS])
def test_a_link_deals_what_it_names(client, slug, subject, least, shows_it):
    address, rng = urlsplit(link(client, slug, subject)), Random(0)
    drill = read_drill(*address.path.split("/")[2:4], dict(parse_qsl(address.query)))
    assert sum(bool(shows_it(deal(drill, rng, DEFAULT_HOUSE))) for _ in range(30)) >= least


def test_a_link_still_works_when_the_house_rules_its_trap_out(client):
    set_values("russian-play", dict.fromkeys(values_of(DEFAULT_HOUSE, "russian-play"), 0))
    assert link(client, "russian", "second combinations") == "/practice/russian/settle/"
