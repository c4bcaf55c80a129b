"""The real command, under conditions that other machines have."""

import os
import signal
import socket
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest

from tests.ops.learners import reply_to, verdict_on
from tests.ops.server import PATIENCE, Browser, Server, command_after

pytestmark = pytest.mark.slow

DRILL = "/practice/holdem/category/"


def marks_a_hand(server, cookie=""):
    browser = Browser(server.url)
    fields = reply_to(browser.get(DRILL).text, Random(0))
    cookies = "; ".join([*(f"{each.name}={each.value}" for each in browser.cookies), cookie])
    verdict = verdict_on(browser.post(DRILL, fields, {"Cookie": cookies}).text)
    return bool(verdict) and browser.get("/progress/").status == 200


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_workers_that_are_not_forked_mark_a_hand(tmp_path, method):
    command = command_after(f"import multiprocessing; multiprocessing.set_start_method({method!r})")
    with Server(tmp_path, command=command) as server:
        assert marks_a_hand(server)
        assert "Traceback" not in server.output


def test_no_thread_runs_at_a_fork(tmp_path):
    command = command_after(
        "import multiprocessing, os, threading\n"
        "multiprocessing.set_start_method('fork')\n"
        "os.register_at_fork(before=lambda: print('threads:', threading.active_count(), flush=True))"
    )
    # With more workers, granian's own watchers are there too. They only wait for a process.
    with Server(tmp_path, command=command, POKER_TRAINER_WORKERS="1") as server:
        assert [line for line in server.output.splitlines() if "threads" in line] == ["threads: 1"] * 2


def test_a_hand_is_marked_with_no_zone_files(tmp_path):
    with Server(tmp_path, PYTHONTZPATH="") as server:
        assert marks_a_hand(server, "tz=Europe/Kiev")
        known = "from trainer.ui.time_zone import known_zones; print('Europe/Kiev' in known_zones())"
        assert server.run("shell", "--verbosity=0", "-c", known).stdout == "True\n"


def test_closing_the_terminal_stops_every_process(tmp_path):
    command = command_after("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")
    with Server(tmp_path, command=command) as server:
        assert Browser(server.url).get("/").status == 200
        processes = [*server.workers, *server.page_processes]
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(PATIENCE) == 0
    lines = [Path(f"/proc/{pid}/cmdline") for pid in processes]
    assert not [each for each in lines if each.exists() and b"trainer" in each.read_bytes()]
    socket.create_server(("127.0.0.1", server.port)).close()


def test_under_nohup_it_carries_on(tmp_path):
    command = command_after("import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)")
    with Server(tmp_path, command=command) as server:
        workers = server.workers
        for pid in [server.process.pid, *workers]:
            os.kill(pid, signal.SIGHUP)
        assert marks_a_hand(server)
        assert server.workers == workers


@pytest.mark.parametrize("most", [256, 4096], ids=["fixed", "can be raised"])
def test_more_connections_than_open_files_are_all_served(tmp_path, most):
    command = command_after(f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {most}))")
    with Server(tmp_path, command=command, POKER_TRAINER_WORKERS="1") as server, ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        phones = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(270)]
        for phone in phones:
            phone.sendall(b"GET /static/css/base.css HTTP/1.1\r\nHost: localhost\r\n\r\n")
        for phone in phones:
            assert phone.recv(12) == b"HTTP/1.1 200"
            if most == 256:
                phone.close()
