"""Raku."""
