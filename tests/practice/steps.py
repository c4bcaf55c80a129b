"""Answering questions as a browser would, for any test that needs to."""

import re
from itertools import combinations

from bs4 import BeautifulSoup

from trainer.drills.kinds import KINDS
from trainer.practice.models import OpenQuestion

HTMX = {"HX-Request": "true"}
_SPRITE = re.compile(r'<svg class="card-sprite".*?</defs></svg>', re.DOTALL)
_TOKEN = re.compile(r'name="token" value="([^"]+)"')


def soup(response):
    """Without the drawings of the cards, which are most of a page's elements."""
    return BeautifulSoup(_SPRITE.sub("", response.text), "html.parser")


def right_fields(question):
    """The form fields of the right answer."""
    kind = KINDS[question.kind]
    reply = kind.answer(question)
    if question.kind == "category":
        return {"category": reply}
    if question.kind == "winner":
        return {name: list(map(str, seats)) for name, seats in question.winners.items()}
    if question.kind in ("best-five", "low"):
        return {"no_low": "1"} if reply == "no low" else {"card": reply.split()}
    if question.kind == "side-pots":
        back, *pots = re.findall(r"\d+", reply)
        return {"returned": back} | {f"pot_{place}": chips for place, chips in enumerate(pots)}
    if question.kind in ("pot", "all-in"):
        return {f"chips_{seat}": chips for seat, chips in enumerate(reply.split())}
    if question.kind == "count-chips":
        return {"amount": reply}
    if question.kind == "insurance-limit":
        return {"no_insurance": "1"} if reply == "0" else {"amount": _typed(reply)}
    if question.kind == "bonus":
        return {"no_win": "1"} if reply == "0" else {"amount": _typed(reply)}
    fields = {}
    for control, part in zip(kind.controls(question), reply.split(", "), strict=True):
        won = part[0].isdigit()
        fields |= {control.name: "wins", control.amount: _typed(part)} if won else {control.name: part}
    return fields


def wrong_fields(question):
    """The form fields of an answer that can be read and is wrong."""
    right = right_fields(question)
    if question.kind == "category":
        offered = KINDS["category"].controls(question)[0].options
        return {"category": next(str(each.value) for each in offered if each.value != right["category"])}
    if question.kind == "winner":
        first = question.game.contests[0].name
        return right | {first: ["0"] if right[first] != ["0"] else ["1"]}
    if "qualifies" in right:
        return right | {"qualifies": "yes" if right["qualifies"] == "no" else "no"}
    if question.kind == "pot":
        return {"chips_0" if right["chips_0"] != str(question.stake) else "chips_1": str(question.stake)}
    if question.kind in ("side-pots", "all-in"):
        return {"pot_0" if question.kind == "side-pots" else "chips_0": "1"}
    if question.kind in ("bonus", "count-chips", "insurance-limit"):
        return {"amount": "999999"}
    kind, cards = KINDS[question.kind], [card.code for card in question.holdings[0].cards]
    ranking = kind.contest(question).ranking
    picks = (each for size in (ranking.size, ranking.fewest) for each in combinations(cards, size))
    return {"card": next(list(pick) for pick in picks if not _is_right(kind, question, pick))}


def _is_right(kind, question, pick):
    return kind.is_right(question, kind.parse(question, " ".join(pick)))


def _typed(fraction):
    top, _, bottom = fraction.partition("/")
    return str(int(top) / int(bottom)) if bottom else top


def asked_on(response):
    """The open question that a page shows."""
    return OpenQuestion.objects.get(token=_TOKEN.search(response.text)[1])


def answer(client, path, right=True, **fields):
    """Open a page and answer its question. Returns the reply."""
    asked = asked_on(client.get(path))
    given = (right_fields if right else wrong_fields)(asked.question)
    return client.post(path, {"token": asked.token, **given, **fields})


def verdict(response):
    marked = soup(response).select_one("[data-verdict]")
    return marked and marked["data-verdict"]
