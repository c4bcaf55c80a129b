"""Standards of readiness, shipped or written by instructors, and the plans that follow them."""
