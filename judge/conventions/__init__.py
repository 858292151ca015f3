"""How a solution takes its input and gives its answer, as data that composes."""
