"""Detects conventions and shrinks counterexamples. It proposes, and the engine decides."""
