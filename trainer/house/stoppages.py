"""What an edit would stop. The layers above know, and each adds its own finder."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import NamedTuple

from django.http import QueryDict

from trainer.accounts.models import User
from trainer.drills.house import House
from trainer.house.models import NamedHouse


class Edit(NamedTuple):
    house: NamedHouse
    editor: User
    before: House
    after: House


class Stoppage(NamedTuple):
    # Names the thing and gives the reason.
    told: str
    # Empty if the editor may not open it.
    url: str = ""


class Stopped(tuple[Stoppage, ...]):
    @property
    def stamp(self) -> str:
        """A form sends it back to say that the editor has seen these, and no others."""
        return sha256(repr(self).encode()).hexdigest()[:16]

    def are_accepted(self, data: QueryDict) -> bool:
        return not self or data.get("despite") == self.stamp


Finder = Callable[[Edit], Iterable[Stoppage]]

_finders: list[Finder] = []


def finder(find: Finder) -> Finder:
    _finders.append(find)
    return find


def stopped_by(edit: Edit) -> Stopped:
    """It may deal trial hands, so call it outside any transaction."""
    return Stopped(each for find in _finders if edit.before != edit.after for each in find(edit))
