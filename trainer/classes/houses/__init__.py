"""The house that a class uses."""

from trainer.classes.houses import stoppages, students

# Importing them tells the layer below what it cannot look up for itself.
__all__ = ["stoppages", "students"]
