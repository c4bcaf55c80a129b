"""The real settings, kept away from the real data. DATABASE_URL runs the tests on PostgreSQL."""

import atexit
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing

_folder = tempfile.mkdtemp(prefix="poker-trainer-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("POKER_TRAINER_")]:
    del os.environ[_name]
os.environ["POKER_TRAINER_DATA_DIR"] = _folder

from trainer.settings import *  # noqa: E402, F403
from trainer.settings import DATABASES, STORAGES  # noqa: E402

# A lasting connection in a test's thread would keep the test database from being dropped.
DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file and not memory, so that threads lock it as workers do.
    DATABASES["default"]["NAME"] = f"{_folder}/test.sqlite3"
    DATABASES["default"]["TEST"] = {"NAME": DATABASES["default"]["NAME"]}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
    with closing(sqlite3.connect(DATABASES["default"]["NAME"])) as _database:
        # An empty file would be taken for a lost database.
        _database.execute("PRAGMA journal_mode=WAL")

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
