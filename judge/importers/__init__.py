"""Makes challenges: from test data that exists already, or from a template."""
