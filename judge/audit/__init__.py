"""Finds the wrong solutions that a challenge's cases let through. Start at `auditing.audit`."""
