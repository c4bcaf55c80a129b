"""A plain list of names, one to a line, with no header."""

import re
from itertools import dropwhile, takewhile

# An address, a number or a code such as "S1042".
_DETAIL = re.compile(r"[^\d@]*[\d@].*")


def name_in(line: str) -> str:
    """Without the details that commas set apart from it: "Lee, Ann, ann@example.org" gives "Lee, Ann"."""
    parts = dropwhile(_is_detail, line.split(","))
    return ",".join(takewhile(lambda part: not _is_detail(part), parts)).strip(", ") or line


def lacks_a_name(line: str) -> bool:
    """Whether it has several cells and all are details, as in "007,ann@example.org"."""
    return "," in line and all(map(_is_detail, line.split(",")))


def has_header(lines: list[str]) -> bool:
    """Whether the first line has only words where the others have details, as an unknown header does."""
    first, *others = (line.split(",") for line in lines)
    if not (others and first[1:]) or any(map(_is_detail, first)):
        return False
    alike = sum(len(parts) <= len(first) and any(map(_is_detail, parts)) for parts in others)
    return 2 * alike > len(others)


def _is_detail(part: str) -> bool:
    """Beside a word, a number or an address is part of the name, as in "Ann Lee 2"."""
    words = part.split()
    return bool(words) and all(map(_DETAIL.fullmatch, words))
