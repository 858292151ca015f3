"""What runs beside a solution, in the sandbox if there is one. It never holds an answer.

These files start on every run, so they import little, and nothing from the rest of the judge.
"""
