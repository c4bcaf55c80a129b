"""Finds the words in Latin letters that a person would read or hear on a page."""

import re
from html.parser import HTMLParser

READABLE_ATTRIBUTES = re.compile(
    r"title|alt|label|placeholder|abbr|hx-confirm|aria-(label|description|roledescription|valuetext)"
    r"|data-(confirm|label|text-.*)"
)
NOT_PROSE = {"script", "style", "code", "kbd"}
VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
SAME_IN_EVERY_LANGUAGE = re.compile(
    r"""Poker\ Trainer | \b(CSV|XLSX|JSON|Excel|LibreOffice|UTC|UTF|QR)\b
    | https?://\S+ | \S+@\S+ | \S*\.(csv|xlsx|json|zip|log)\b
    | \b((10|[2-9TJQKA])[shdc]|Jk)+\b | \b[2-9TJQKA]+\b  # cards and ranks
    | \b(https|localhost)\b | \{\w+\}  # what a script fills in
    | \bstudent\d+  # a username that the site made
    | \b[A-Z]\b  # a key or a column
    """,
    re.VERBOSE,
)


def latin_words(text):
    return re.findall(r"[A-Za-z]+", SAME_IN_EVERY_LANGUAGE.sub(" ", text))


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = []
        self.texts = []

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        # On <html> the mark would excuse the whole page.
        on_purpose = (attributes.get("lang") == "en" and tag != "html") or attributes.get("translate") == "no"
        self.open.append((tag, on_purpose or tag in NOT_PROSE))
        is_button = tag == "input" and attributes.get("type") in ("submit", "button", "reset")
        for name, value in attrs:
            if value and (READABLE_ATTRIBUTES.fullmatch(name) or (is_button and name == "value")):
                self.handle_data(value)
        if tag in VOID:
            self.open.pop()

    def handle_endtag(self, tag):
        if any(name == tag for name, _ in self.open):
            while self.open.pop()[0] != tag:
                pass

    def handle_data(self, data):
        if data.strip() and not any(excused for _, excused in self.open):
            blank_lines = data[: len(data) - len(data.lstrip())].count("\n")
            self.texts.append((self.getpos()[0] + blank_lines, " ".join(data.split())))


def english_in_markup(markup):
    """Each text or readable attribute that has a Latin word, with its line."""
    reader = _Reader()
    reader.feed(markup)
    reader.close()
    return [(line, text) for line, text in reader.texts if latin_words(text)]


def english_in(response):
    """The Latin words left on a page that was served in the made-up language."""
    return [word for _, text in english_in_markup(response.text) for word in latin_words(text)]
