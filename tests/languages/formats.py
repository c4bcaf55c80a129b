"""Finds numbers and dates that were written for a person, in attributes that a browser or a script reads."""

import re
from html.parser import HTMLParser

from tests.languages.english import READABLE_ATTRIBUTES

# A comma between digits separates two numbers in these, or they hold a person's own text.
FREE_FORM = {"points", "d", "href", "src", "action", "content", "data-copy"}
LOCALISED = re.compile(r"\d[,\xa0]\d|\d\d\.\d\d\.\d{4}")
INPUTS_OF_TEXT = {None, "text", "hidden", "submit"}


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attrs):
        holds_text = tag == "input" and dict(attrs).get("type") in INPUTS_OF_TEXT
        for name, value in attrs:
            if name in FREE_FORM or READABLE_ATTRIBUTES.fullmatch(name) or (holds_text and name == "value"):
                continue
            if LOCALISED.search(value or ""):
                self.found.append(f'<{tag} {name}="{value}">')


def localised_in_markup(markup):
    reader = _Reader()
    reader.feed(markup)
    return reader.found
