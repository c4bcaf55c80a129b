"""In every game and kind, any legal reply is marked, explained, stored, and opened again from the history."""

from functools import singledispatch
from itertools import pairwise
from random import Random

import pytest
from bs4 import BeautifulSoup

from tests.drills.helpers import SKILLS, dealt
from tests.practice.steps import HTMX
from trainer.drills.controls import RESULTS, WINS, Amounts, Buttons, Pick, Pushes, Spot, Switch, Toggles
from trainer.drills.dealing.dealer import Drill
from trainer.drills.kinds import KINDS
from trainer.drills.question import LEVELS
from trainer.practice.addresses import drill_path
from trainer.practice.models import Answer, OpenQuestion


@singledispatch
def fill(control, question, rng):
    """The fields that a learner might send from one control."""
    raise NotImplementedError(control)


@fill.register(Switch)
@fill.register(Buttons)
def _(control, question, rng):
    return {control.name: rng.choice(control.options).value}


@fill.register(Spot)
def _(control, question, rng):
    result = rng.choice(RESULTS if control.stake else RESULTS[1:])
    amount = {control.amount: rng.choice(["5", "37.5", "1,250"])}
    return {control.name: result} | (amount if result == WINS else {})


@fill.register(Toggles)
def _(control, question, rng):
    chosen = rng.sample(control.options, rng.randint(0 if control.none else 1, len(control.options)))
    return {control.name: [option.value for option in chosen]} if chosen else {control.none.value: "1"}


@fill.register(Pushes)
@fill.register(Amounts)
def _(control, question, rng):
    if question.has_bets:
        return {field.value: rng.randint(1, 500) for field in control.fields}
    if control.none and rng.random() < 0.3:
        return {control.none.value: "1"}
    # They add up to the stake, as the shares of a pot must.
    cuts = [0, *sorted(rng.randint(0, question.stake) for _ in control.fields[1:]), question.stake]
    return {
        field.value: end - start for field, (start, end) in zip(control.fields, pairwise(cuts), strict=True)
    }


@fill.register(Pick)
def _(control, question, rng):
    if control.none and rng.random() < 0.3:
        return {control.none.value: "1"}
    cards = [card.code for card in question.holdings[0].cards]
    return {control.name: rng.sample(cards, rng.randint(control.fewest, control.most))}


def any_reply(question, rng):
    controls = KINDS[question.kind].controls(question)
    return {name: value for control in controls for name, value in fill(control, question, rng).items()}


def hole_cards_first(question):
    """Where cards are picked, as many hole cards as can be: in Big O, all five."""
    return [
        {control.name: [card.code for card in sum(question.boards, question.holes[0])][: control.most]}
        for control in KINDS[question.kind].controls(question)
        if isinstance(control, Pick)
    ]


def explanation(response):
    """Parsing only this much of a page is far quicker."""
    text = response.text
    start = text.index('<div class="explanation"')
    return BeautifulSoup(text[start : text.index("</div>", start)], "html.parser")


# Only PostgreSQL refuses a value that is too long for its column.
@pytest.mark.postgresql
@pytest.mark.slow
@pytest.mark.parametrize(("game", "kind"), SKILLS)
def test_any_legal_reply_is_marked_explained_stored_and_opened_again(client, learner, game, kind):
    rng = Random(f"{game} {kind}")
    drill = Drill(game, kind, rng.choice(LEVELS))
    (question,), path = dealt(drill, 1), drill_path(drill)
    client.get(path, headers=HTMX)
    for fields in [any_reply(question, rng), *hole_cards_first(question)]:
        asked = OpenQuestion.objects.get()
        OpenQuestion.objects.update(deal=question.to_json())

        shown = client.post(path, {"token": asked.token, **fields}, headers=HTMX)
        assert "data-verdict" in shown.text, fields
        stored = Answer.objects.get(token=asked.token)
        assert stored.question.to_json() == question.to_json()
        assert stored.correct is KINDS[kind].is_right(question, stored.given)
        assert ('data-verdict="correct"' in shown.text) is stored.correct
        assert explanation(shown).select(".point")
        again = client.get(stored.get_absolute_url())
        assert explanation(again).text.split() == explanation(shown).text.split()
    assert stored.get_absolute_url() in client.get("/progress/history/").text
