"""A report as text, JSON, JUnit, Markdown or HTML. Nothing is decided here."""
