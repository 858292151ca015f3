"""A code-golf judge. The public Python surface is `judge.authoring`; the rest is private."""

__version__ = "0.1.0"
