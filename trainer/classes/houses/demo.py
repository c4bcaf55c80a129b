"""A house for the demo's casino class."""

from trainer.classes.models import Classroom
from trainer.house.models import SITE, NamedHouse
from trainer.house.ownership import copy_house
from trainer.house.rules import set_values
from trainer.house.values import BET_NAMES, ROUND


def give_a_house(classroom: Classroom) -> None:
    """Its owner's, so that it goes with the demo's accounts."""
    owner, name = classroom.owner, "Demo Casino"  # English: made-up data.
    # An owner who stayed from an earlier demo has it already.
    house = owner.houses.filter(name=name).first() or copy_house(NamedHouse(SITE), owner, name)
    set_values(ROUND, {"maximum_payout": 10_000}, house.slug)
    set_values(BET_NAMES, {"russian/play": "Bet"}, house.slug)  # English: made-up data.
    classroom.house = house
    classroom.save(update_fields=["house"])
