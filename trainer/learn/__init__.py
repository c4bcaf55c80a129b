"""Lessons and the hand checker."""
