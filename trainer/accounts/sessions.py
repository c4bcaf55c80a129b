"""Signing in is Django's own. Sessions store the backend's path, so this name must not move."""

from django.contrib.auth.backends import ModelBackend as Backend
from django.contrib.sessions.backends.db import SessionStore

__all__ = ["Backend", "SessionStore"]
