"""The language table, and where each language is installed."""
