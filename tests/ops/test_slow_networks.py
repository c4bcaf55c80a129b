import json
import re
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.factories import PASSWORD
from tests.ops.server import Browser, Server, command_after

pytestmark = pytest.mark.slow

TOKEN = "a" * 32
SIGN_UP = f"csrfmiddlewaretoken={TOKEN}&password1=long+enough&password2=long+enough&username=annabel"
HEAD = (
    f"POST /accounts/signup/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={TOKEN}\r\n"
    f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(SIGN_UP)}\r\n\r\n"
)


@pytest.fixture(scope="module")
def one_worker(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), POKER_TRAINER_WORKERS="1") as server:
        yield server


def test_stalled_forms_hold_nobody_up_and_count_only_when_whole(one_worker):
    with ExitStack() as stack:
        phones = [
            stack.enter_context(socket.create_connection(("127.0.0.1", one_worker.port), 30))
            for _ in range(150)
        ]
        for phone in phones:
            phone.sendall((HEAD + SIGN_UP.removesuffix("abel")).encode())
        assert Browser(one_worker.url).get("/healthz").status == 200

        phones[0].sendall(b"abel")
        assert phones[0].recv(100).startswith(b"HTTP/1.1 302")

    users = json.loads(one_worker.run("dumpdata", "accounts.user").stdout)
    assert {user["fields"]["username"] for user in users} & {"ann", "annabel"} == {"annabel"}


def test_a_stalled_form_is_timed_out_and_hung_up_on(tmp_path):
    impatient = command_after(
        "import multiprocessing, trainer.ops.processes as processes\n"
        "multiprocessing.set_start_method('fork')\n"
        "def load(load=processes.load_django):\n"
        "    load()\n"
        "    from trainer.ops import gateway\n"
        "    gateway.PATIENCE = 0.2\n"
        "processes.load_django = load"
    )
    with (
        Server(tmp_path, command=impatient, POKER_TRAINER_WORKERS="1") as server,
        socket.create_connection(("127.0.0.1", server.port), 10) as phone,
    ):
        phone.sendall((HEAD + SIGN_UP[:9]).encode())
        assert phone.makefile("rb").read().startswith(b"HTTP/1.1 408")


def test_a_chunked_body_is_refused(one_worker):
    with closing(HTTPConnection("127.0.0.1", one_worker.port)) as connection:
        connection.request("POST", "/accounts/login/", (b"a" * 100_000 for _ in range(30)))
        assert connection.getresponse().status == 411


def test_a_large_upload_gets_its_refusal(one_worker):
    reply = Browser(one_worker.url).post("/accounts/login/", {"username": "a" * 30_000_000})
    assert (reply.status, "too large" in reply.text) == (413, True)


def test_a_streamed_download_arrives_whole(one_worker):
    browser = Browser(one_worker.url)
    browser.submit("/accounts/signup/", username="bob", password1=PASSWORD, password2=PASSWORD)
    assert json.loads(browser.get("/accounts/download/").text)["account"]["username"] == "bob"


def test_an_admin_may_send_a_large_form(one_worker):
    browser = Browser(one_worker.url)
    link = re.search(r"/accounts/setup/\S+", one_worker.output)[0]
    browser.submit(link, username="boss", password1=PASSWORD, password2=PASSWORD)
    reply = browser.submit("/admin/quizzes/quizset/import/", read="a" * 3_000_000)
    assert "That preview can no longer be used" in reply.text
