import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.playing import assert_fits, assert_verdict, on_screen, tap_answer, type_answer
from tests.practice.steps import right_fields
from trainer.practice.models import Answer, Mode, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.lifecycle import start

CATEGORY = "/practice/russian/category/"
# One of each control, and the most crowded tables.
DRILLS = [
    "joker-wild/category/",
    "omaha/best-five/",
    "holdem/winner/?seats=6",
    "omaha-hilo/winner/?seats=6",
    "stud-hilo/winner/?seats=6",
    "stud-hilo/low/",
    "omaha-hilo/pot/?seats=4",
    "russian/bonus/",
    "russian/settle/",
    "ultimate-holdem/settle/",
]
PLACES = "[...document.querySelectorAll('.deal .hand')].map(row => row.getBoundingClientRect().y + scrollY)"


@pytest.mark.smoke
def test_the_whole_loop(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Train", exact=True).tap()
    first = on_screen(phone)
    phone.reload()
    assert on_screen(phone) == first

    tap_answer(phone, right=False)
    assert_verdict(phone, "wrong")
    expect(phone.locator("#announcer")).to_contain_text("Wrong")
    expect(phone.locator("#next")).to_be_focused()

    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    phone.locator("#next").tap()
    assert on_screen(phone) != first
    assert requests == []
    tap_answer(phone)
    assert_verdict(phone, "correct")

    phone.goto("/progress/")
    expect(phone.locator("[data-answered]")).to_have_attribute("data-answered", "2")


@pytest.mark.parametrize("drill", DRILLS)
def test_on_a_phone_it_fits_and_nothing_jumps(phone, drill):
    phone.goto(f"/practice/{drill}")
    assert_fits(phone)
    assert_sound(phone)
    places = phone.evaluate(PLACES)
    tap_answer(phone)
    assert_verdict(phone, "correct")
    assert phone.evaluate(PLACES) == places
    expect(phone.locator("#next")).to_be_in_viewport(ratio=1)
    assert_sound(phone)


def test_every_answer_has_keys(desktop):
    for drill in DRILLS:
        desktop.goto(f"/practice/{drill}")
        for _ in range(2):
            type_answer(desktop)
            assert_verdict(desktop, "correct")
            desktop.keyboard.press("Enter")


def test_it_works_without_script(without_script):
    page = without_script
    page.goto(CATEGORY)
    first = on_screen(page)
    tap_answer(page)
    assert_verdict(page, "correct")
    page.locator("#next").tap()
    assert on_screen(page) != first


@pytest.mark.parametrize("reaches_server", [False, True])
def test_when_the_network_fails_the_answer_stays_with_a_retry(phone, console_errors, reaches_server):
    def drop(route):
        if reaches_server:
            route.fetch()
        route.abort()

    phone.goto(CATEGORY)
    right = on_screen(phone).question.holdings[0].category
    phone.route("**/practice/**", drop)
    phone.locator(f'[name=category][value="{right}"]').tap()
    expect(phone.locator("#failure")).to_contain_text("still here")
    expect(phone.locator(".sent")).to_have_attribute("value", right)
    phone.unroute("**/practice/**")
    phone.locator("#retry").tap()
    assert_verdict(phone, "correct")
    assert Answer.objects.count() == 1
    console_errors.clear()


def test_a_double_tap_answers_once(desktop):
    desktop.goto(CATEGORY)
    desktop.locator("[name=category]").first.dblclick()
    expect(desktop.locator("#verdict")).to_be_visible()
    desktop.locator("#next").dblclick()
    expect(desktop.locator("#question")).not_to_have_class("htmx-request")
    assert on_screen(desktop)
    assert Answer.objects.count() == 1


def test_a_key_that_bounces_does_not_answer_the_next_hand_of_an_exam(desktop):
    desktop.goto(CATEGORY)
    hand = PendingQuestion(on_screen(desktop).question)
    type_answer(desktop)
    exam = start(Round(user=Answer.objects.get().user, mode=Mode.AUDITION, withheld=True), [hand] * 3)
    desktop.goto(exam.get_absolute_url())
    key = desktop.locator(f"[value={right_fields(hand.question)['category']}]").get_attribute("data-key")
    # An event is timed when it is made, so these two are a bounce however slow the server is.
    strokes = desktop.evaluate_handle(
        "key => [1, 2].map(() => new KeyboardEvent('keydown', {key, bubbles: true}))", key
    )
    for _ in range(2):
        strokes.evaluate("strokes => document.body.dispatchEvent(strokes.shift())")
        expect(desktop.locator("#question .count")).to_have_text("2/3")
    assert desktop.locator("#question .sent").count() == 0
    type_answer(desktop)
    assert list(Answer.objects.filter(round=exam).values_list("correct", flat=True)) == [True, True]


def test_keys_wait_while_the_options_are_open(desktop):
    desktop.goto(CATEGORY)
    desktop.get_by_role("button", name="Options").click()
    desktop.keyboard.press("2")
    desktop.keyboard.press("Escape")
    expect(desktop.locator("#prompt")).to_be_focused()
    type_answer(desktop)
    assert Answer.objects.get().correct


def test_a_refresh_does_not_restart_the_time(desktop):
    desktop.clock.install()
    desktop.goto(CATEGORY)
    desktop.clock.fast_forward(8000)
    desktop.reload()
    with desktop.expect_request(lambda request: request.method == "POST") as sent:
        type_answer(desktop)
    assert int(sent.value.post_data_json["ms"]) >= 8000


def test_a_refused_amount_stays_and_is_not_counted(desktop):
    desktop.goto("/practice/russian/bonus/")
    desktop.keyboard.type("1.2.3\n")
    expect(desktop.locator(".refusal")).to_be_visible()
    expect(desktop.locator(".amount")).to_have_value("1.2.3")
    expect(desktop.locator(".amount")).to_be_focused()
    assert not Answer.objects.exists()


def test_it_can_deal_the_next_hand_after_a_right_answer(phone, live_server):
    phone.context.add_cookies([{"name": "advance", "value": "on", "url": live_server.url}])
    phone.goto(CATEGORY)
    tap_answer(phone)
    expect(phone.locator("#question")).to_be_visible()


def test_a_sprint_goes_to_its_result_when_time_is_up(phone):
    phone.goto(CATEGORY)
    phone.get_by_role("button", name="Options").tap()
    assert_sound(phone)
    phone.get_by_role("button", name="60-second sprint").tap()
    expect(phone.locator("#clock")).to_be_visible()
    tap_answer(phone)
    expect(phone.locator("#question .count")).to_have_text("1 right")
    round = Round.objects.get()
    Round.objects.update(deadline=round.started)
    phone.clock.install()
    phone.clock.fast_forward(61_000)
    expect(phone.locator("[data-score]")).to_have_attribute("data-score", "1/1")
    assert_sound(phone)


def test_a_hand_can_be_answered_by_key_while_htmx_is_still_on_its_way(desktop):
    desktop.route("**/htmx*.js", lambda route: None, times=1)
    desktop.add_init_script('addEventListener("shown", () => { window.begun = true; }, { capture: true })')
    desktop.goto(CATEGORY, wait_until="commit")
    desktop.wait_for_function("() => window.begun")
    right = right_fields(on_screen(desktop).question)["category"]
    desktop.keyboard.press(desktop.locator(f'[name=category][value="{right}"]').get_attribute("data-key"))
    assert_verdict(desktop, "correct")
