"""How large a table may be."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.functional import lazy
from django.utils.translation import gettext as _

MEGABYTE = 1024 * 1024
MOST_ROWS = 2_000
MOST_COLUMNS = 200
MOST_BYTES = 2 * MEGABYTE
MOST_UNPACKED_BYTES = 10 * MEGABYTE
# Empty ones too.
MOST_LINES = 200_000
# The header is looked for among this many filled rows.
TOP_ROWS = 30


def _limits() -> str:
    return _("A CSV or XLSX file of up to %(rows)s rows and %(megabytes)s MB.") % {
        "rows": intcomma(MOST_ROWS),
        "megabytes": MOST_BYTES // MEGABYTE,
    }


# For the help text of an upload field.
LIMITS = lazy(_limits, str)()


class TableError(ValueError):
    """Why a file cannot be read, and what to do about it. Each argument is one line."""

    # What the file was read as, if it is text: another encoding may mend it.
    encoding = ""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


def in_row(number: int, problem: str) -> str:
    return _("row %(number)s: %(problem)s") % {"number": number, "problem": problem}
