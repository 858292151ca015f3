"""A question and its answers, from Stack Exchange."""
