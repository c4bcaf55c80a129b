"""The real `poker-trainer` in a subprocess, for tests and benchmarks.

with Server(folder) as server:
    browser = Browser(server.url)
    browser.submit("/accounts/signup/", username="ann", password="a long test password")
    server.run("backup")
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from email.message import Message
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPRedirectHandler, ProxyHandler, Request, build_opener

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

COMMAND = (sys.executable, "-m", "trainer")
PATIENCE = 120  # seconds


def command_after(code):
    """The command, in an interpreter that first runs `code`."""
    return (sys.executable, "-c", f"{code}\nfrom trainer.cli import main\nmain()")


def _children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


class Server:
    """Keyword arguments become environment variables. It uses SQLite unless given DATABASE_URL."""

    def __init__(self, data_dir, *, command=COMMAND, port=0, **variables):
        self.data_dir = Path(data_dir)
        self.command = command
        self.port = port
        # With no cached bytecode, every start would compile Django afresh.
        dropped = ("POKER_TRAINER_", "DJANGO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
        self.env |= {"POKER_TRAINER_DATA_DIR": str(data_dir), **variables}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text()

    @property
    def workers(self):
        """Their process ids, on Linux."""
        return _children(self.process.pid)

    @property
    def page_processes(self):
        return [child for worker in self.workers for child in _children(worker)]

    def start(self):
        """Return once it serves. A restart keeps the port."""
        self._scratch = tempfile.TemporaryDirectory()
        self._log = Path(self._scratch.name) / "output"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                env=self.env,
                cwd=self._scratch.name,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE
        while "Ctrl+C" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                output = self.output
                self.stop()
                raise RuntimeError(f"The server did not start:\n{output}")
            time.sleep(0.02)
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", self.output)[1])
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)
        self._scratch.cleanup()

    def kill(self):
        """SIGKILL. The workers end a moment after their parent."""
        self.process.kill()
        self.stop()

    def run(self, *arguments, check=True):
        """Run `poker-trainer ARGUMENTS` on the same data."""
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.env,
            cwd=tempfile.gettempdir(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0 or not check, done.stderr
        return done


@dataclass
class Reply:
    status: int
    url: str
    headers: Message
    text: str


class _SameServer(HTTPRedirectHandler):
    def redirect_request(self, request, file, code, message, headers, url):
        if not url.startswith(f"http://{request.host}/"):
            return None
        return super().redirect_request(request, file, code, message, headers, url)


class Browser:
    """Keeps cookies and follows redirects within the server, with no JavaScript."""

    def __init__(self, url):
        self.url = url
        self.cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies), _SameServer)

    def get(self, path, headers=None):
        return self._open(Request(self.url + path, headers=headers or {}))

    def post(self, path, fields, headers=None):
        body = urlencode(self._with_token(fields), doseq=True).encode()
        return self._open(Request(self.url + path, body, headers or {}))

    def upload(self, path, **fields):
        body = encode_multipart(BOUNDARY, self._with_token(fields))
        return self._open(Request(self.url + path, body, {"Content-Type": MULTIPART_CONTENT}))

    def submit(self, path, **fields):
        """Open a page, then post its form."""
        self.get(path)
        return self.post(path, fields)

    def _with_token(self, fields):
        token = next((cookie.value for cookie in self.cookies if cookie.name == "csrftoken"), "")
        return {"csrfmiddlewaretoken": token, **fields}

    def _open(self, request):
        try:
            response = self._opener.open(request, timeout=PATIENCE)
        except HTTPError as error:
            response = error
        with response:
            return Reply(
                response.status, response.url, response.headers, response.read().decode(errors="replace")
            )
