from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.practice.steps import answer, soup
from trainer.ui import bundles


def test_a_bundle_is_its_parts_in_order_without_their_comments(settings, tmp_path, monkeypatch):
    settings.ASSETS_DIR, folder = tmp_path, tmp_path / "static"
    folder.mkdir()
    monkeypatch.setitem(bundles.BUNDLES, "both.js", ("one", "two"))
    (folder / "one.js").write_text('// Why.\n  // More.\n  go("http://a/*b*/");\n\n  stop() // End')
    (folder / "two.js").write_text("/* Two\n   lines. */\n  last();\n")
    assert Path(finders.find("both.js")).read_text() == 'go("http://a/*b*/");\nstop() // End\nlast();\n'

    (folder / "two.js").write_text("edited();")
    assert Path(finders.find("both.js")).read_text().endswith("\nedited();")


def test_a_drill_needs_six_files_to_begin_and_htmx_comes_after_them(db, client):
    page = soup(client.get("/practice/holdem/winner/"))
    *first, last = page.select("head > script[src], head > link[rel=stylesheet]")
    assert len(first) == 6
    assert "htmx" in last["src"]


@pytest.mark.parametrize(
    ("path", "with_chips"),
    [
        ("/practice/holdem/winner/", False),
        ("/practice/russian/category/", False),
        ("/practice/holdem/all-in/", True),
        ("/practice/russian/settle/", True),
        ("/train/", True),
    ],
)
def test_only_a_page_that_may_deal_chips_loads_their_files(db, client, path, with_chips):
    page = client.get(path).text
    assert ("question-screen.js" in page, "question-screen.css" in page) == (with_chips, with_chips)


def test_a_verdict_asks_for_no_file_since_there_may_be_no_network(db, client):
    page = soup(answer(client, "/practice/holdem/side-pots/"))
    assert page.select("#verdict .layers")
    assert not page.select("#verdict link")
