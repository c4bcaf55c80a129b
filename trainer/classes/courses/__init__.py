"""Courses: work on days counted from a start, from which any number of classes can be run."""
