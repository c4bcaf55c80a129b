"""A saved hand travels with a signed ticket, so the server stores nothing until the hand is answered.

Tickets wait on devices through upgrades, so their form must stay readable.
"""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.core import signing

from trainer.practice.models import OpenQuestion

SALT = "trainer.practice.offline"


class Ticket(NamedTuple):
    # It is not saved. `owner` is the key of whom it was dealt to, and `shown` is when.
    asked: OpenQuestion
    # The misread that was being drilled.
    trap: str


def sign(asked: OpenQuestion, trap: str, now: datetime) -> str:
    facts = {
        "token": asked.token.hex,
        "owner": asked.owner.hex,
        "deal": asked.deal,
        "first_try": asked.first_try,
        "review": asked.review_id,
        "dealt": (asked.shown or now).isoformat(),
        "trap": trap,
    }
    return signing.Signer(salt=SALT).sign_object(facts, compress=True)


def verify(text: str) -> Ticket:
    """Raises BadSignature unless this server dealt it."""
    facts = signing.Signer(salt=SALT).unsign_object(text)
    asked = OpenQuestion(
        token=UUID(facts["token"]),
        owner=UUID(facts["owner"]),
        deal=facts["deal"],
        first_try=facts["first_try"],
        review_id=facts["review"],
        shown=datetime.fromisoformat(facts["dealt"]),
    )
    return Ticket(asked, facts["trap"])
