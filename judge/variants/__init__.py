"""Changed sources and invented inputs, for the commands that search with them."""
