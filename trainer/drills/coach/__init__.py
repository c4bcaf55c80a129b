"""The coach: what is counted of a learner's answers, what it shows, and what to deal them next."""
