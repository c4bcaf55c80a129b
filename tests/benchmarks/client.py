"""A learner's browser, for benchmarks of the real server."""

import asyncio
import gzip
import re
import time
from pathlib import Path
from urllib.parse import urlencode

from tests.ops.learners import reply_to, verdict_on

PASSWORD = "a long benchmark password"


class Client:
    """One kept-alive connection with cookies. Bare, since it shares the processors with the server."""

    def __init__(self, server):
        self.port, self.cookies, self.streams, self.headers = server.port, {}, None, []

    async def send(self, path, fields=None, htmx=False):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        body = "" if fields is None else urlencode(fields, doseq=True)
        lines = [
            f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            "Accept-Encoding: gzip",
            f"Cookie: {'; '.join(map('='.join, self.cookies.items()))}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
            *["HX-Request: true"] * htmx,
            *self.headers,
        ]
        writer.write("\r\n".join([*lines, "", body]).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head)
        content = await reader.readexactly(int(length[1])) if length else b""
        self.cookies |= re.findall(r"set-cookie: *([^=]+)=([^;]*)", head)
        self.size, self.status = len(head) + len(content), int(head[9:12])
        if self.status >= 400:
            raise RuntimeError(f"{path}: {head}")
        return (gzip.decompress(content) if "content-encoding: gzip" in head else content).decode()

    async def submit(self, path, **fields):
        return await self.send(path, {"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields})

    async def sign_up(self, name):
        await self.send("/accounts/signup/")
        await self.submit("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
        assert "sessionid" in self.cookies
        return self

    def reply_to(self, page, rng):
        return reply_to(page, rng)

    async def answer(self, path, page, rng):
        """Returns the reply, which holds the next question, and the seconds it took."""
        fields = self.reply_to(page, rng)
        began = time.perf_counter()
        page = await self.send(path, fields, htmx=True)
        assert verdict_on(page), page
        return page, time.perf_counter() - began


def peak_memory(server):
    def largest(pids):
        peaks = [re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1] for pid in pids]
        return f"{max(map(int, peaks)) * 1024 / 1e6:.0f} MB"

    # The first release had no page process.
    kinds = {"a worker": server.workers, "its page process": server.page_processes}
    return ", ".join(f"{kind} {largest(pids)}" for kind, pids in kinds.items() if pids)
