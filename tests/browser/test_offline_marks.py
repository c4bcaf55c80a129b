"""In every kind, the device refuses, marks and diagnoses a form as the server does."""

from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.utils.datastructures import MultiValueDict

from tests.drills.helpers import SKILLS, dealt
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

TYPED = [
    *("", "0", "00", "5", "5.", ".5", "37,5", "37.50", "1,250", "1 250", "1.250", "1'250.5", "1.250,5"),
    *("$20", "２０", "1\u00a0250", "-5", "1e3", "12,34,5", "ten", "."),
]
COMPARE = """([pack, forms]) => forms.map((fields) => {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) values.forEach((value) => form.append(name, value));
  return Offline.compare(pack, pack.hands[0], form);
})"""


@pytest.fixture(scope="module")
def device(browser):
    page = browser.new_page()
    page.set_content('<html lang="en">')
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
    with suppress(ReplyError):
        return KINDS[question.kind].read(question, MultiValueDict(fields))


@pytest.mark.parametrize(("game", "kind"), [*SKILLS, tuple(each.slug for each in count_chips.SKILL)])
def test_the_device_agrees_with_the_server(device, db, rf, game, kind):
    drill, rng, request = Drill(game, kind, level=3), Random(1), rf.get("/")
    request.user = AnonymousUser()
    for question in dealt(drill, 2):
        pack = Pack(source := DrillSource(request, drill))
        pack.add(PendingQuestion(question).opened(owner=source.owner))
        forms = list(map(as_lists, forms_to_try(question, pack.hands[0], rng)))
        foreseen = set()
        for fields, found in zip(forms, device.evaluate(COMPARE, [pack.as_json(), forms]), strict=True):
            reply = by_the_server(question, fields)
            assert ("refusal" in found) == (reply is None), fields
            if reply is not None:
                result, misreads = mark(question, reply), (found["misread"] or {}).get("misreads", "").split()
                assert (found["right"], misreads) == (result.right, list(result.misreads)), fields
                assert by_the_server(question, found["fields"]) == reply
                foreseen.update(misreads)
        assert foreseen == set(mark(question, KINDS[kind].answer(question)).traps)
