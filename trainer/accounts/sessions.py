"""Signing in is Django's own. Sessions store the backend's path, so this name must not move."""

from django.contrib.auth.backends import ModelBackend

Backend = ModelBackend
