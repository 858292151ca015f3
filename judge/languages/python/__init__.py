"""Python. The driver runs beside a solution, so it imports nothing from the rest of the judge."""
