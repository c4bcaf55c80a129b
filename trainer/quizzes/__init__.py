"""Quiz sets, their admin, import and export."""
