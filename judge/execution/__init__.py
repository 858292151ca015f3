"""Processes, limits and the sandbox. This layer reports facts, never verdicts."""
