"""What the settings read from outside. A mistake there ends the program with one line."""

# English throughout: only the operator reads this.

import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import quote, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from trainer.ops.disk import flush

SQLITE_FILE = "trainer.sqlite3"
# How long a write waits its turn on SQLite.
LOCK_SECONDS = 20
# Servers on these begin in the clear and then turn to TLS.
_STARTTLS_PORTS = (25, 587, 2525, 2587)


def data_folder(path: str) -> Path:
    folder = Path(path).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        sys.exit(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set POKER_TRAINER_DATA_DIR to a folder that you can write to."
        )
    return folder


def secret_key(folder: Path) -> str:
    if given := os.environ.get("POKER_TRAINER_SECRET_KEY"):
        return given
    path = folder / "secret_key"
    try:
        if not path.exists():
            _write_new_key(path)
        return path.read_text().strip() or sys.exit(f"{path} is empty. Delete it to have a new key made.")
    except OSError as error:
        sys.exit(f"Cannot keep the secret key in {path} ({error.strerror}).")


def _write_new_key(path: Path) -> None:
    # Exclusive, so that of two first starts only one makes the key.
    with suppress(FileExistsError), open(path, "x", opener=lambda p, flags: os.open(p, flags, 0o600)) as file:
        file.write(secrets.token_urlsafe(50))
    flush(path)


def public_url() -> str:
    url = os.environ.get("POKER_TRAINER_PUBLIC_URL", "").strip().rstrip("/").lower()
    parts = urlsplit(url)
    if url and not (parts.hostname and url == f"https://{parts.netloc}"):
        sys.exit(
            f"POKER_TRAINER_PUBLIC_URL must look like https://poker.example.org, with no path, not {url}"
        )
    return url


def trusted_proxies(default: str) -> list[str]:
    """As networks, since granian passes over any entry that it cannot read."""
    entries = os.environ.get("POKER_TRAINER_TRUSTED_PROXIES", default).replace(",", " ").split()
    if entries == ["*"]:
        return entries
    try:
        return [str(ip_network(entry, strict=False)) for entry in entries]
    except ValueError as error:
        sys.exit(f"POKER_TRAINER_TRUSTED_PROXIES must look like 10.0.0.7,192.168.1.0/24: {error}")


def email_url() -> str:
    if not (url := _url_in("POKER_TRAINER_EMAIL_URL")):
        return ""
    try:
        config = environ.Env.email_url_config(url)
    except (ValueError, ImproperlyConfigured):
        _refuse_url("POKER_TRAINER_EMAIL_URL", "smtp+tls://USER:PASSWORD@HOST:587")
    # To other programs smtps is TLS from the first byte; django-environ takes it for STARTTLS.
    if url.startswith("smtps:") and config["EMAIL_PORT"] not in _STARTTLS_PORTS:
        return url.replace("smtps:", "smtp+ssl:", 1)
    return url


def _url_in(name: str) -> str:
    """With the characters escaped that would cut its user name or password short."""
    url = os.environ.get(name, "").strip()
    return re.sub(r"(?<=://)[^/]*(?=@)", lambda login: quote(login[0], safe=":%+"), url, count=1)


def _refuse_url(name: str, example: str) -> NoReturn:
    """What was given is not repeated, because it holds a password."""
    sys.exit(f"{name} must look like {example}. Within a password, write / as %2F.")


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name) or str(default)
    if not text.isdecimal() or int(text) < 1:
        sys.exit(f"{name} must be a whole number, 1 or more, not {text}")
    return int(text)


def database(folder: Path) -> dict[str, Any]:
    if not (url := _url_in("DATABASE_URL")):
        return sqlite_database(folder / SQLITE_FILE)
    if url.startswith("sqlite:///"):
        return sqlite_database(Path(url.removeprefix("sqlite:///")))
    if url.startswith(("postgres://", "postgresql://")):
        with suppress(ValueError):
            return _postgresql_database(url)
    _refuse_url("DATABASE_URL", "postgres://USER:PASSWORD@HOST:PORT/NAME")


def _postgresql_database(url: str) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.db_url_config(url)
    defaults = {
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        # Behind PgBouncer's transaction mode, the next fetch may reach another connection than the cursor's.
        "DISABLE_SERVER_SIDE_CURSORS": True,
    }
    return defaults | config | {"OPTIONS": {"connect_timeout": 5} | config.get("OPTIONS", {})}


def sqlite_database(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A writer takes the lock up front and queues for it; one that upgrades later fails at once.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_SECONDS,
            # A commit is on the disk before its verdict is shown. On macOS that takes fullfsync too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }
