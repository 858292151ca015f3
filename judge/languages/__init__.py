"""A folder for each language, and what reads them. No other package names a language."""
