"""How large a table may be."""

MEGABYTE = 1024 * 1024
MOST_ROWS = 2_000
MOST_COLUMNS = 200
MOST_BYTES = 2 * MEGABYTE
MOST_UNPACKED_BYTES = 10 * MEGABYTE
# Empty ones too.
MOST_LINES = 200_000
# The header is looked for among this many filled rows.
TOP_ROWS = 30

# For the help text of an upload field.
LIMITS = f"A CSV or XLSX file of up to {MOST_ROWS:,} rows and {MOST_BYTES // MEGABYTE} MB."


class TableError(ValueError):
    """Why a file cannot be read, and what to do about it."""

    # What the file was read as, if it is text: another encoding may mend it.
    encoding = ""
