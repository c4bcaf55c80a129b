"""The question screen, and endless practice on it."""
