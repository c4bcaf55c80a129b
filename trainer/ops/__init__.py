"""Running the product: start-up, backups, health and error pages."""
