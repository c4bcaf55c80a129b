"""In every kind, the device refuses, marks and diagnoses a form as the server does."""

import json
from itertools import combinations
from random import Random

import pytest
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.utils import translation
from django.utils.datastructures import MultiValueDict

from poker_rules import GAMES
from tests.drills.helpers import SKILLS, dealt, house_paying
from tests.offline.steps import as_lists
from tests.practice.steps import right_fields, wrong_fields
from tests.practice.test_every_drill import any_reply
from trainer.drills.controls import Pick, ReplyError
from trainer.drills.dealing.dealer import Drill
from trainer.drills.diagnosis import mark
from trainer.drills.kinds import KINDS, count_chips
from trainer.practice.offline.entries import fields_of
from trainer.practice.offline.packs import Pack
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.screen.sources import DrillSource
from trainer.ui.language import say

TYPED = [
    *("", "0", "00", "5", "5.", ".5", "37,5", "37.50", "1,250", "1 250", "1.250", "1'250.5", "1.250,5"),
    *("$20", "２０", "1\u00a0250", "-5", "1e3", "12,34,5", "ten", "."),
]
# The device refuses it too, but as no amount, where the server asks which was meant.
AMBIGUOUS = ["1.250"]
# Its odds pay in halves, and its name for a bet looks like a reply and like markup.
OLYMPIC = house_paying(
    {"russian-play": {"flush": "11/2"}}, house="Олимпик", bet_names={"russian/play": "3/2 <i>"}
)
COMPARE = """(json) => {
  const [pack, forms, language] = JSON.parse(json);
  document.documentElement.lang = language;
  return JSON.stringify(forms.map((fields) => {
    const form = new FormData();
    for (const [name, values] of Object.entries(fields)) values.forEach((value) => form.append(name, value));
    const found = Offline.compare(pack, pack.hands[0], form);
    return { ...found, misread: found.misread?.misreads ?? "" };
  }));
}"""


@pytest.fixture(scope="module")
def device(browser):
    page = browser.new_page()
    page.add_script_tag(path=settings.ASSETS_DIR / "static/js/offline/reading.js")
    return page


def forms_to_try(question, hand, rng):
    controls, right = KINDS[question.kind].controls(question), as_lists(right_fields(question))
    yield from [right, {}, wrong_fields(question), *(any_reply(question, rng) for _ in range(5))]
    yield from (fields_of(controls, each["entry"].split("|")) for each in hand["misread"])
    for name, values in right.items():
        yield {other: right[other] for other in right if other != name}
        if "amount" in name or name.startswith(("chips_", "pot_")):
            yield from (right | {name: typed} for typed in [*TYPED, f" 0{values[0]} "])
    if isinstance(pick := controls[0], Pick):
        cards = [card.code for card in question.holdings[0].cards]
        for size in range(pick.fewest - 1, pick.most + 1):
            every = list(combinations(cards, size))
            yield from ({pick.name: list(some)} for some in rng.sample(every, min(len(every), 130)))


def by_the_server(question, fields):
    """Its reply and its refusal, one of which is None."""
    try:
        return KINDS[question.kind].read(question, MultiValueDict(fields)), None
    except ReplyError as error:
        return None, say(error)


def packed(rf, drill, question):
    request = rf.get("/")
    request.user = AnonymousUser()
    pack = Pack(source := DrillSource(request, drill))
    pack.add(PendingQuestion(question).opened(owner=source.owner))
    return pack.as_json()


def assert_agree(device, pack, question):
    forms, foreseen = list(map(as_lists, forms_to_try(question, pack["hands"][0], Random(1)))), set()
    for fields, found in zip(forms, compare(device, pack, forms), strict=True):
        reply, refusal = by_the_server(question, fields)
        assert ("refusal" in found) == (reply is None), fields
        if reply is None:
            assert found["refusal"] == refusal or AMBIGUOUS in fields.values(), fields
            continue
        result, misreads = mark(question, reply), found["misread"].split()
        assert (found["right"], misreads) == (result.right, list(result.misreads)), fields
        assert by_the_server(question, found["fields"]) == (reply, None)
        foreseen.update(misreads)
    assert foreseen == set(mark(question, KINDS[question.kind].answer(question)).traps)


def compare(device, pack, forms):
    """As JSON, since Playwright is slow to carry many small values. The markup is not needed."""
    sent = json.dumps([pack | {"pieces": []}, forms, translation.get_language()])
    return json.loads(device.evaluate(COMPARE, sent))


@pytest.mark.parametrize(("game", "kind"), [*SKILLS, tuple(each.slug for each in count_chips.SKILL)])
def test_the_device_agrees_with_the_server(device, db, rf, game, kind):
    drill = Drill(game, kind, level=3)
    for language, question in zip(("en", "ru"), dealt(drill, 2), strict=True):
        with translation.override(language):
            assert_agree(device, packed(rf, drill, question), question)


@pytest.mark.parametrize("kind", ["settle", "insurance", "maximum-payout"])
def test_they_agree_on_a_full_table_of_a_named_house(device, db, rf, kind):
    drill = Drill("russian", kind, level=3, seats=KINDS[kind].seat_range(GAMES["russian"])[-1])
    with translation.override("ru"):
        for question in dealt(drill, 2, OLYMPIC):
            assert_agree(device, packed(rf, drill, question), question)


def test_among_several_boxes_it_says_only_the_bet_that_differs(device, db, rf):
    drill = Drill("russian", "settle", level=3, seats=5)
    (question,) = dealt(drill, 1)
    right = as_lists(right_fields(question))
    slip = right | {"ante_3": ["wins"], "ante_3_amount": ["1 250,5"]}
    (found,) = compare(device, packed(rf, drill, question), [slip])
    assert (found["said"], found["missed"]) == ("Ante at box 3: 1,250.50", ["ante_3"])
    expected = {"loses": "Lose", "pushes": "Push"}.get(right["ante_3"][0]) or right["ante_3_amount"][0]
    assert found["expected"] == f"Ante at box 3: {expected}"
