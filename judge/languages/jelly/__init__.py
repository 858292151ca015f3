"""Jelly."""
