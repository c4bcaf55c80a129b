"""Writes the dump of this version's data to stored/.

python -m tests.ops.store
"""

import os
import tomllib
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection
from django.test.utils import override_settings, setup_test_environment

STORED = Path(__file__).with_name("stored")
VERSION = tomllib.loads((STORED.parents[2] / "pyproject.toml").read_text())["project"]["version"]


def main():
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.ops.school import fill
    from trainer.settings import PASSWORD_HASHERS

    setup_test_environment()
    call_command("migrate", verbosity=0)
    # The tests' own hasher is one that a real server does not take.
    with override_settings(PASSWORD_HASHERS=PASSWORD_HASHERS):
        fill()
    dump = STORED / f"{VERSION}.sql"
    dump.write_text("\n".join(connection.connection.iterdump()) + "\n", encoding="utf-8")
    print(dump)


if __name__ == "__main__":
    main()
