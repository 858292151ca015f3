"""A workspace: its settings, its entries and their records, regressions and the board."""
