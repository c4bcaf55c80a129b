import re
from pathlib import Path

from poker_rules import GAMES
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
TEXTS = {page: page.read_text(encoding="utf-8") for page in (README, *ROOT.glob("docs/*.md"))}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", TEXTS[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    for page, text in TEXTS.items():
        for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)#?([\w-]*)\)", text):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)


def test_the_readme_lists_every_page():
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"](docs/{page.name}) |" not in TEXTS[README]
    ] == []


def test_the_readmes_counts_are_true():
    for things, name in ((GAMES, "games"), (KINDS, "kinds of question"), (MISREADS, "misreads")):
        assert f"{len(things)} {name}" in TEXTS[README]
