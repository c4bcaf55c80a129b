"""Settings and addresses that make the server answer with an empty view, as a baseline."""

import os

from django.http import HttpResponse
from django.urls import path

from trainer.settings import *  # noqa: F403

ROOT_URLCONF = __name__
if os.environ.get("WITHOUT_MIDDLEWARE"):
    MIDDLEWARE = []

# The start-up message links to the page that creates an admin.
_setup = ([path("<token>/", HttpResponse, name="setup")], "accounts")
# Named as the question screen is, so that it runs in the same lane.
_empty = ([path("", lambda request: HttpResponse(), name="train")], "practice")
urlpatterns = [path("", (*_empty, "practice")), path("setup/", (*_setup, "accounts"))]
