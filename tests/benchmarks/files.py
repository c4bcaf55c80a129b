"""What reading a file costs: small files made to cost much, beside the longest table that is allowed.

    uv run python -m tests.benchmarks.files

Each is read twice: once for the processor's time, and once, more slowly, for the memory.
It takes some minutes.
"""

import time
import tracemalloc

from tests.spreadsheets.files import names
from tests.spreadsheets.test_limits import COSTLY, END, with_more, with_row, with_shared_strings
from trainer.spreadsheets import MOST_ROWS, TableError, xlsx_bytes

ROWS = [[f"{row} {column}" for column in range(20)] for row in range(MOST_ROWS)]
FILES = {
    "baseline: 2,000 rows of 20 cells": lambda: xlsx_bytes(["name", *"abcdefghijklmnopqrs"], ROWS),
    **{kind: make for kind, (make, _) in COSTLY.items()},
    "just allowed: cells": lambda: with_row(b"<c><f>1</f><v>1</v></c>" * 149_000),
    "just allowed: rows": lambda: with_more(END, b"<row/>", 99_000),
    "just allowed: styles": lambda: with_more(b"</cellXfs>", b"<xf/>", 19_000),
    "just allowed: fonts": lambda: with_more(b"</fonts>", b"<font>" + b"<b/>" * 22 + b"</font>", 19_000),
    "just allowed: one text": lambda: with_shared_strings(
        b"<si>" + b"<r><rPr><b/><i/></rPr><t>a</t></r>" * 99_000 + b"</si>"
    ),
    "just allowed: accents": lambda: ("a" + "\u0301\u0323" * 60_000 + "\n").encode() * 8,
}


def outcome(data):
    try:
        return f"read {len(names(data)):,} rows"
    except TableError as error:
        return str(error)[:60]


def main():
    for kind, make in FILES.items():
        data, start = make(), time.process_time()
        said, seconds = outcome(data), time.process_time() - start
        tracemalloc.start()
        outcome(data)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{kind:34}{len(data) / 1e3:7,.0f} KB{seconds:6.2f} s{peak / 1e6:5.0f} MB  {said}")


if __name__ == "__main__":
    main()
