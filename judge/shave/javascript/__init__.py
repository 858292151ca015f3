"""The rewrites that `shave` has for JavaScript."""
