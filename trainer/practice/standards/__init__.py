"""The pages of standards and of a learner's plan."""
