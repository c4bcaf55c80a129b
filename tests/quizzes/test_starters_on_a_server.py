import pytest

from tests.ops.server import Browser, Server
from trainer.quizzes.starters import FILES

TITLES = "from trainer.quizzes.models import QuizSet as Q; print(*Q.objects.all(), sep='\\n')"


@pytest.mark.slow
def test_a_deleted_starter_stays_deleted_through_a_restore_and_a_restart(server, tmp_path):
    titles = server.run("shell", "-v0", "-c", TITLES).stdout.splitlines()
    assert (len(titles), titles[0]) == (len(FILES), "First steps")
    server.run("shell", "-c", "QuizSet.objects.first().delete()")
    server.run("backup", str(tmp_path / "backup.sqlite3"))
    with Server(tmp_path / "other") as other:
        other.stop()
        other.run("restore", str(tmp_path / "backup.sqlite3"))
        other.start()
        assert "First steps" not in Browser(other.url).get("/sets/").text
        assert other.run("shell", "-v0", "-c", TITLES).stdout.splitlines() == titles[1:]
