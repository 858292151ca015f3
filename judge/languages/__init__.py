"""A folder for each language, and what reads them."""
