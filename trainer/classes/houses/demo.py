"""A house for the demo's casino class."""

from trainer.classes.models import Classroom
from trainer.house.models import SITE, NamedHouse
from trainer.house.ownership import copy_house
from trainer.house.rules import set_values
from trainer.house.values import BET_NAMES, ROUND


def give_a_house(classroom: Classroom) -> None:
    """Its owner's, so that it goes with the demo's accounts."""
    # English: it is made-up data, like the names of the demo's classes.
    house = copy_house(NamedHouse(SITE), classroom.owner, "Demo Casino")
    set_values(ROUND, {"maximum_payout": 10_000}, house.slug)
    set_values(BET_NAMES, {"russian/play": "Bet"}, house.slug)  # English: made-up data.
    classroom.house = house
    classroom.save(update_fields=["house"])
