"""`judge mark`: holds a class's functions to an exercise, and says what each got wrong."""
