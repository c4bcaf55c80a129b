"""A learner's statistics, charts and history."""
