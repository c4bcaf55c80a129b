"""Quizzes, their admin, import and export."""
