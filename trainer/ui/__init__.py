"""What every page shares: drawn cards and display settings."""
