"""What the settings read from outside. A mistake there ends the program with one line."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ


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


def public_url() -> str:
    url = os.environ.get("POKER_TRAINER_PUBLIC_URL", "").strip().rstrip("/").lower()
    parts = urlsplit(url)
    if url and not (parts.hostname and url == f"https://{parts.netloc}"):
        sys.exit(
            f"POKER_TRAINER_PUBLIC_URL must look like https://poker.example.org, with no path, not {url}"
        )
    return url


def email_url() -> str:
    url = os.environ.get("POKER_TRAINER_EMAIL_URL", "")
    if url and urlsplit(url).scheme not in environ.Env.EMAIL_SCHEMES:
        sys.exit("POKER_TRAINER_EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:587")
    return url


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name) or str(default)
    if not text.isdecimal() or int(text) < 1:
        sys.exit(f"{name} must be a whole number, 1 or more, not {text}")
    return int(text)


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return sqlite_database(folder / "trainer.sqlite3")
    if url.startswith("sqlite:///"):
        return sqlite_database(Path(url.removeprefix("sqlite:///")))
    if not url.startswith(("postgres://", "postgresql://")):
        sys.exit("DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME")
    config: dict[str, Any] = environ.Env.db_url_config(url)
    options = {"connect_timeout": 5} | config.get("OPTIONS", {})
    return {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True} | config | {"OPTIONS": options}


def sqlite_database(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A writer takes the lock up front and queues for it; one that upgrades later fails at once.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL: a commit is on the disk before its verdict is shown.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
