"""Shortens an entry that passes. Nothing is kept that the full judge has not passed."""
