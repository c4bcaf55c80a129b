"""A wall and several phones at once."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.checks import assert_sound
from tests.browser.conftest import PHONE
from tests.browser.playing import assert_fits, assert_verdict, skip_the_pause
from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory, from_now
from tests.classes.live.steps import on_the_wall, recorded, start_with, wall_of
from tests.classes.steps import url
from tests.factories import SPLIT
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import DEFAULT_HOUSE

WALL = {"viewport": {"width": 1280, "height": 720}}
SMALL = {"viewport": {"width": 320, "height": 568}}
UNREAD = "box => box.scrollHeight - box.clientHeight - box.scrollTop"
BIGGEST = [
    Drill("stud-hilo", "winner", 3, seats=6),
    Drill("double-board-omaha", "all-in", 3, seats=5),
    Drill("ultimate-holdem", "settle", 3, seats=5),
]


@pytest.fixture
def classroom(transactional_db):
    return ClassroomFactory()


@pytest.fixture
def new_phone(page_of, classroom):
    return lambda path="/live/": page_of(EnrolmentFactory(classroom=classroom).student, path, **PHONE)


def pick(phone, *seats):
    expect(phone.locator("#question")).to_be_visible()
    skip_the_pause(phone)
    for seat in seats:
        phone.locator(f'[name=high][value="{seat}"]').tap()
    phone.locator(".send .primary").tap()


def click(wall, key):
    """A press that follows another at once would count as a bounce."""
    wall.wait_for_timeout(100)
    wall.keyboard.press(key)


def once_recorded(wall):
    """An open wall has the votes recorded a little after the reveal."""
    for _ in range(100):
        if found := recorded():
            return found
        wall.wait_for_timeout(100)
    return []


def test_a_lesson(classroom, page_of, new_phone, console_errors):
    early = new_phone()
    start_with(classroom, SPLIT, SPLIT, leaderboard=True)
    wall, wrong, slow = page_of(classroom.owner, wall_of(classroom), **WALL), new_phone("/"), new_phone()
    wrong.get_by_role("link", name="Join the round").tap()
    pick(early, 0, 1)
    pick(wrong, 0)
    expect(wall.locator("#turnout")).to_contain_text("2 of 3")
    wrong.reload()
    expect(wrong.locator("#waiting")).to_contain_text("Your answer is in")
    assert_sound(wrong)
    assert_sound(wall)

    slow.context.set_offline(True)
    pick(slow, 0, 1)
    expect(slow.locator("#watcher .notice")).to_be_visible()
    click(wall, "PageDown")
    expect(wall.locator(".votes [data-misread=sixth-card]")).to_be_visible()
    assert_verdict(early, "correct")
    assert_verdict(wrong, "wrong")
    assert_sound(wall)
    slow.context.set_offline(False)
    expect(slow.locator(".late")).to_contain_text("not counted")
    assert [right for _, right in once_recorded(wall)] == [True, False]

    click(wall, "o")
    expect(wall.locator(".changed")).to_be_visible()
    slow.locator("#question").wait_for()
    slow.context.set_offline(True)
    winners = on_the_wall().question.winners["high"]
    for phone in (slow, early, wrong):
        pick(phone, *winners)
    expect(slow.locator("#failure")).to_be_visible()
    expect(slow.locator("#watcher .notice")).to_be_visible()
    slow.context.set_offline(False)
    expect(wall.locator("#turnout")).to_contain_text("3 of 3")
    click(wall, " ")
    expect(wall.locator(".before-after")).to_contain_text("100%")

    for shows in ("#reveal", ".votes", ".stats"):
        # Or the press would only page through a long explanation.
        wall.locator(".beside").evaluate("box => box.scrollTo(0, box.scrollHeight)")
        click(wall, "ArrowRight")
        expect(wall.locator(shows).first).to_be_visible()
    assert_sound(wall)
    expect(wrong.locator("[data-score]")).to_have_text("You got 1 of 2 right.")
    console_errors[:] = [
        each for each in console_errors if "DISCONNECTED" not in each and "htmx:" not in each
    ]


def test_a_double_tap_a_stale_wall_back_and_the_keyboard_on_a_small_phone(classroom, page_of, monkeypatch):
    monkeypatch.setattr(playing, "on_screen", lambda page: on_the_wall())
    wall, stale = (page_of(classroom.owner, wall_of(classroom), **WALL) for _ in range(2))
    wall.select_option("[name=game]", "russian")
    wall.select_option("[name=kind]", "insurance")
    wall.get_by_role("button", name="Start the drill").dblclick()
    expect(wall.locator("#reveal")).to_be_visible()
    stale.get_by_role("button", name="Start the drill").click()
    expect(stale.get_by_text("has a live round already")).to_be_visible()
    # From here on it hears of no move but its own.
    stale.route(lambda address: "seen=" in address, lambda route: route.fulfill(status=204))

    phone = page_of(EnrolmentFactory(classroom=classroom).student, "/", **SMALL)
    phone.get_by_role("link", name="Join the round").press("Enter")
    phone.wait_for_url("**/live/")
    playing.type_answer(phone)
    phone.go_back()
    phone.go_forward()
    expect(phone.locator("#waiting")).to_contain_text("Your answer is in")
    assert_sound(phone)

    wall.locator("#reveal button").dblclick()
    assert_verdict(phone, "correct")
    stale.get_by_role("button", name="Skip this hand").click()
    expect(stale.locator(".votes")).to_be_visible()
    assert (on_the_wall().number, len(once_recorded(wall))) == (1, 1)


def test_the_clock_runs_out_on_every_screen(classroom, page_of, new_phone):
    phone, wall = new_phone(), page_of(classroom.owner, wall_of(classroom), **WALL)
    wall.select_option("[name=game]", "russian")
    expect(wall.locator("[name=kind] [value=all-in]")).to_have_count(0)
    assert_sound(wall)
    round = start_with(classroom, SPLIT, seconds=120)
    wall.reload()
    for page in (wall, phone):
        expect(page.locator("#clock")).to_be_visible()
    round.hands.update(shown=from_now(seconds=-117))
    for page in (wall, phone):
        page.reload()
    for page in (wall, phone):
        expect(page.locator("#play")).to_contain_text("Time is up")


def test_the_biggest_hands_fit_the_wall(classroom, page_of):
    start_with(classroom, *(deal(drill, Random(1), DEFAULT_HOUSE) for drill in BIGGEST))
    wall = page_of(classroom.owner, wall_of(classroom), **WALL)
    for _ in BIGGEST:
        for move in ("#reveal", "#next [data-forward]"):
            expect(wall.locator(move)).to_be_visible()
            wall.wait_for_load_state("load")
            assert_fits(wall)
            assert wall.locator(".deal").evaluate(UNREAD) == 0
            while wall.locator(".beside").evaluate(UNREAD) >= 8:
                assert move != "#reveal"
                click(wall, "PageDown")
            click(wall, "PageDown")


def test_with_no_cards_the_wall_says_who_has_folded(classroom, page_of):
    start_with(classroom, deal(Drill("holdem", "side-pots", 3, seats=6), Random(2), DEFAULT_HOUSE))
    wall = page_of(classroom.owner, wall_of(classroom), **WALL)
    assert wall.locator("[data-folded] .calls").first.evaluate(UNREAD) <= 1


def test_a_clicker_steps_through_an_assignment(classroom, page_of):
    assignment = AssignmentFactory(classroom=classroom)
    first, second = (url("question", classroom, assignment, number) for number in (1, 2))
    wall = page_of(classroom.owner, first, **WALL)
    for key, address in [("PageDown", f"{first}?answer"), (" ", second), ("PageUp", first)]:
        wall.keyboard.press(key)
        wall.wait_for_url(lambda there, address=address: there.endswith(address))
        assert_fits(wall)


def test_the_wall_offers_no_button_that_it_would_ignore_while_a_move_is_on_its_way(classroom, page_of):
    start_with(classroom, SPLIT, SPLIT)
    wall, held = page_of(classroom.owner, wall_of(classroom), **WALL), []
    wall.route("**/reveal/", lambda route: held.append((route, route.fetch())))
    wall.locator("#reveal button").click()
    # Long enough for the wall to look twice, and find the hand revealed.
    wall.wait_for_timeout(2500)
    while not held:
        wall.wait_for_timeout(100)
    assert not wall.locator(".votes").count()

    ((route, reply),) = held
    route.fulfill(response=reply)
    expect(wall.locator(".votes")).to_be_visible()
    wall.locator("#next button").click()
    expect(wall.locator("#reveal")).to_be_visible()
    assert on_the_wall().number == 2
