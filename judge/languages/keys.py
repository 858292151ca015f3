"""The types of the values in a `language.yaml`."""

from typing import Annotated

Words = tuple[str, ...]
Pattern = Annotated[str, "a regular expression"]
# The keys of these maps are flags, and the values words or patterns.
Commands = dict[str, Words] | None
Patterns = dict[str, Pattern] | None
Texts = dict[str, str] | None
