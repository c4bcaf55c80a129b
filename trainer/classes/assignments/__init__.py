"""Giving assignments, their terms, and sitting them."""
