"""A school of simulated students."""
