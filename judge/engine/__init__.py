"""Plans cases, runs a solution under one convention, and makes the verdict in `verdict.py`."""
