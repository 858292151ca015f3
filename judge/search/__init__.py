"""Detects conventions and shrinks counterexamples, by asking the engine."""
