"""Finds challenges and loads their case files and code."""
