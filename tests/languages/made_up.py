"""A made-up language: English with every letter swapped for a Cyrillic one, so that what was missed shows."""

import re
import shutil
import string
import subprocess
from contextlib import chdir
from pathlib import Path

import django
from django.core.management import call_command
from django.test import override_settings

# ISO 639 keeps this code for private use.
CODE = "qaa"
ROOT = Path(__file__).parents[2]
LETTERS = str.maketrans(string.ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ")
# Placeholders, tags, entities and a catalogue's escapes.
KEPT = re.compile(r"(%%|%(?:\(\w+\))?[-#0-9.]*[a-z]|\{[^{}]*\}|</?[a-z][^<>]*>|&#?\w+;|\\.)")
HEADER = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

"""


def translated(english):
    pieces = KEPT.split(english)
    pieces[::2] = [piece.translate(LETTERS) for piece in pieces[::2]]
    return "".join(pieces)


def extract(folder):
    """Runs the real command on a copy of the source, since it writes beside the files that it reads."""
    for name in ("poker_rules", "trainer", "templates"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "locale"))
    locale = folder / "trainer" / "locale"
    locale.mkdir()
    with chdir(folder), override_settings(LOCALE_PATHS=[locale]):
        call_command("makemessages", verbosity=0)
    return locale / "django.pot"


def build(folder):
    """Compiles our texts and Django's into a folder for LOCALE_PATHS."""
    ours = extract(folder)
    djangos = Path(django.__file__).parent.glob("con*/**/locale/en/LC_MESSAGES/django.po")
    merged = _run("msgcat", "--use-first", ours, *djangos)
    _header, entries = _run("msgen", "--no-wrap", "-", text=merged).split("\n\n", 1)
    entries = re.sub(
        r'^(msgstr\S* )((?:".*"\n)+)', lambda found: found[1] + translated(found[2]), entries, flags=re.M
    )
    compiled = ours.parent / CODE / "LC_MESSAGES" / "django.mo"
    compiled.parent.mkdir(parents=True)
    _run("msgfmt", "--use-fuzzy", "--output-file", compiled, "-", text=HEADER + entries)
    return ours.parent


def _run(*command, text=None):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
