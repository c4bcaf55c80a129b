"""Dealing to order: `dealer` takes a drill, `planners` plan it, and `search` finds the cards."""
