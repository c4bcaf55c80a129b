"""The question screen, rounds and the record of answers."""
