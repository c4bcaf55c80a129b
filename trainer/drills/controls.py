"""What a question is answered with. The question screen draws these, and knows nothing of kinds."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from poker_rules import PokerError
from poker_rules.phrases import Text, Words

# What can become of a bet.
RESULTS = LOSES, PUSHES, WINS = ("loses", "pushes", "wins")


class ReplyError(PokerError):
    """An answer that cannot be read. It gets this message and is not counted."""


class Form(Protocol):
    def getlist(self, key: str, /) -> list[str]: ...


def single(form: Form, name: str) -> str:
    values = form.getlist(name)
    if len(set(values)) > 1:
        raise ReplyError(Text("Give one answer, not several."))
    return values[0].strip() if values else ""


class Option(NamedTuple):
    value: str
    label: Words
    key: str = ""


@dataclass(frozen=True)
class Control:
    template: ClassVar[str]
    name: str
    label: Words


@dataclass(frozen=True)
class Buttons(Control):
    """One tap answers."""

    template = "buttons"
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Toggles(Control):
    """Any number of options, or `none`, a field of its own that says there are none."""

    template = "toggles"
    options: tuple[Option, ...]
    none: Option | None = None


@dataclass(frozen=True)
class Switch(Control):
    """One of the options."""

    template = "switch"
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Spot(Control):
    """A bet that lies on the table before `seat`, to be taken, pushed or paid. `label` is its name."""

    template = "spots"
    # The bet's own slug, which is the same at every box.
    slug: str
    # 0 for a payment that has no bet of its own, such as an Ante bonus.
    stake: int
    seat: int
    # The values of the chips that it may be paid in, the highest first.
    chips: tuple[int, ...]

    @property
    def amount(self) -> str:
        """The field for its win. Its own field takes one of RESULTS."""
        return f"{self.name}_amount"


@dataclass(frozen=True)
class Amounts(Control):
    """A field for each option's value, and perhaps a button that answers "nothing"."""

    template = "amounts"
    fields: tuple[Option, ...]
    none: Option | None = None


@dataclass(frozen=True)
class Pushes(Control):
    """Amounts pushed to the seats one by one, which add up in a field for each seat."""

    template = "pushes"
    fields: tuple[Option, ...]
    none: None = None


@dataclass(frozen=True)
class Pick(Control):
    """From `fewest` to `most` cards, tapped on the table, or a button that says there are none."""

    template = "pick"
    none: Option | None = None
    fewest: int = 5
    most: int = 5
