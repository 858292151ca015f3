"""Shrinks counterexamples, and screens variants of a source. The engine makes every verdict."""
