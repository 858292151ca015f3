"""What `audit` does with the syntax tree of a Python source."""
