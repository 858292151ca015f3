"""Frozen records and plain values that every other layer shares."""
