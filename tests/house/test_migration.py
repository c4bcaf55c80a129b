import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.ops.server import Server

DUMP = Path(__file__).parent.parent / "ops/stored/0.1.0.sql"
LOGGED = """
INSERT INTO django_admin_log
    (object_id, object_repr, action_flag, change_message, content_type_id, user_id, action_time)
SELECT 'stakes', 'Stakes', 2, 'Largest stake: 300 (was 200).', 3, MIN(id), '2026-01-01' FROM accounts_user;
"""


@pytest.mark.slow
def test_the_old_rules_become_the_sites_house_with_their_history(tmp_path):
    with closing(sqlite3.connect(old := tmp_path / "old.sqlite3")) as database:
        database.executescript(DUMP.read_text(encoding="utf-8") + LOGGED)
        rules = database.execute("SELECT 'site', section, changes FROM house_houserule").fetchall()
    (server := Server(tmp_path / "data")).run("restore", old)
    with closing(sqlite3.connect(server.data_dir / "trainer.sqlite3")) as database:
        assert database.execute("SELECT slug, owner_id FROM house_namedhouse").fetchall() == [("site", None)]
        assert set(database.execute("SELECT house_id, section, changes FROM house_houserule")) == set(rules)
        history = database.execute("SELECT house_id, section, summary FROM house_change").fetchall()
    assert ("site", "stakes", "Largest stake: 300 (was 200).") in history
