"""Houses: the pay tables, stakes, chips and switches of each casino, and whose apply."""
