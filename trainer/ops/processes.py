"""What the server's child processes share.

A spawned process imports this before Django is set up, so nothing here may import a model.
"""

import gc
import multiprocessing
import os
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import connections
from django.utils.module_loading import import_string

from poker_rules.high import fill_omaha_tables


def load_django() -> None:
    """Leave it ready to serve, and safe to fork. A fork then starts at once and shares the memory."""
    import_module("trainer.wsgi")
    import_module(settings.ROOT_URLCONF)
    # The first Omaha deals would otherwise each take several times as long.
    fill_omaha_tables()
    connections.close_all()
    gc.freeze()
    # By default the collector runs several times in each request, and finds almost nothing.
    gc.set_threshold(20_000)


def run_with_django(function: str, *arguments: object) -> Any:
    """The function is given by name, since its module cannot be imported any sooner."""
    load_django()
    return import_string(function)(*arguments)


def end_with_parent() -> None:
    """A process that outlived a killed server would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
