"""Classes, rosters, assignments and reports."""
