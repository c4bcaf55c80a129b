"""A spreadsheet turns some text into a date as it is typed: 2-7 becomes 7 February, or 2 July."""

import re
from datetime import date, timedelta

# English: how the names of these months begin, in English and in other languages of Europe
_MONTHS = {2: ("feb", "fev", "fév", "фев", "lut"), 7: ("jul", "juil", "июл", "lug", "lip")}
# A date whose format is cleared shows as the number of days since this one.
_FIRST_DAY = date(1899, 12, 30)
_YEAR = re.compile(r"(20)?[2-9]\d")


def was_two_seven(text: str) -> bool:
    """Whether this is what a spreadsheet makes of "2-7", in whichever order it writes dates."""
    if re.fullmatch(r"[45]\d{4}", text):
        text = (_FIRST_DAY + timedelta(int(text))).isoformat()
    parts = re.findall(r"\d+|[^\W\d年月日]+", re.sub(r" 0?0:00(:00)?$", "", text.lower()))
    day_and_month = [_number(part) for part in parts if not _YEAR.fullmatch(part)]
    return len(parts) <= 3 and sorted(day_and_month) == [2, 7]


def _number(part: str) -> int:
    """0 for a word that is neither month."""
    if part.isdecimal():
        return int(part)
    return next((month for month, names in _MONTHS.items() if part.startswith(names)), 0)
