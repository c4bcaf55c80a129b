"""The record of answers, and the totals and reviews that follow from it."""
