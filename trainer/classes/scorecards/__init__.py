"""What an instructor watches at a real table, and marks by their own criteria."""
