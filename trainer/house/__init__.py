"""Pay tables, house rules and standards, as an admin edits them."""
