"""The rewrites and the packing that `shave` has for Python."""
