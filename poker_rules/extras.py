"""Named tuples that can gain attributes and still unpack as they always have."""

from collections.abc import Iterable
from typing import Any, ClassVar, Self


class WithExtras(tuple[Any, ...]):
    """Goes before a named tuple's fields. Its `_extras` are given and read by name alone.

    They are kept by `_replace`, copying and pickling, and they count in `==`.
    """

    _fields: ClassVar[tuple[str, ...]]
    _extras: ClassVar[tuple[str, ...]]

    def _arguments(self) -> dict[str, Any]:
        """What would build this value again."""
        return {name: getattr(self, name) for name in self._fields + self._extras}

    def _replace(self, /, **changes: Any) -> Self:
        if unknown := changes.keys() - {*self._fields, *self._extras}:
            raise ValueError(f"Got unexpected field names: {sorted(unknown)}")  # English: for programmers.
        return type(self)(**self._arguments() | changes)

    def __replace__(self, /, **changes: Any) -> Self:
        return self._replace(**changes)

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:
        return cls(*iterable)

    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]:
        return (), self._arguments()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A {type(self).__name__} cannot be changed. Use _replace.")

    def __eq__(self, other: object) -> bool:
        if isinstance(other, type(self)):
            return self is other or self._arguments() == other._arguments()
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)
