"""Practice with an end: rounds, sprints, streaks, auditions and replays."""
