"""Learners who answer a real server's questions, knowing only what its pages show."""

import html
import re
from random import Random

from poker_rules import GAMES, showdown

_GAMES = {game.name: game.slug for game in GAMES.values()}
_GUESSES = {"high": 0, "amount": 10, "qualifies": "yes"} | dict.fromkeys(
    ("ante", "blind", "play", "call"), "loses"
)


def reply_to(page: str, rng: Random, accuracy=0.85):
    """The fields that answer the question on a page, or the one sent along with a verdict.

    Categories and winners are read right this often; the other kinds get a guess.
    """
    form = page[page.index('<form id="question"') :]
    form = form[: form.index("</form>")]
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
    fields["ms"] = rng.randrange(1000, 6000)
    board, *seats = (" ".join(re.findall(r'data-card="(\w+)"', part)) for part in form.split("data-seat="))
    if 'name="card"' in form:
        return fields | {"card": f"{board} {seats[0]}".split()[:5]}
    if pot := re.search(r"pot of ([\d,]+)", form):
        return fields | {"chips_0": pot[1]}
    if 'name="category"' not in form and 'name="high"' not in form:
        return fields | _GUESSES
    if rng.random() > accuracy:
        return fields | {"category": "pair", "high": rng.randrange(len(seats))}
    game = _GAMES[html.unescape(re.search(r'class="game">([^<]+)', form)[1])]
    result = showdown(game, seats, board=board)
    return fields | {"category": str(result.seats[0].hands[0].category), **result.winners}


def verdict_on(page: str):
    found = re.search(r'data-verdict="(\w+)"', page)
    return found and found[1]
