"""Room for deep calls, such as those of templates within templates.

CPython 3.11 to 3.13 keeps frames in blocks of 16 KB, and maps and unmaps one whenever a call crosses the end.
A loop that happens to lie there does so hundreds of times in one page.
"""

from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def with_room(function: Callable[..., Result], *arguments: object) -> Result:
    return function(*arguments)


# A frame of just over 512 KB is given a block of 1 MB, and the calls below it fit in the rest.
with_room.__code__ = with_room.__code__.replace(co_stacksize=2**16)
