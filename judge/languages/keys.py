"""The types of the values in a language's YAML files, and how a value is read by its type."""

import functools
from collections.abc import Mapping
from typing import Annotated, Any, get_args, get_origin

from judge.model.documents import Node
from judge.model.typed import read
from judge.model.types import ListOf, MapOf, Type

Words = tuple[str, ...]
Pattern = Annotated[str, "a regular expression"]
# The keys of these maps are flags, and the values words or patterns.
Commands = dict[str, Words] | None
Patterns = dict[str, Pattern] | None
Texts = dict[str, str] | None

_SCALARS = {str: "text", bool: "boolean", int: "integer", float: "number"}


@functools.cache
def _declared(annotation: Any) -> Type:
    if get_origin(annotation) in (dict, Mapping):
        return MapOf("text", _declared(get_args(annotation)[1]))
    if get_origin(annotation) is tuple:
        return ListOf("text")
    return _SCALARS.get(annotation) or _declared(get_args(annotation)[0])


def read_key(node: Node, annotation: object) -> Any:
    """A list of words may also be written as one text, with spaces between them."""
    if isinstance(declared := _declared(annotation), ListOf):
        return tuple(node.value.split() if isinstance(node.value, str) else read(node, declared))
    return read(node, declared)
