"""A grader for each kind of challenge. Each takes a solution from its source to its result."""
