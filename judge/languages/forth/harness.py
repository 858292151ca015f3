"""Tells the driver what the answer is, since the cells on a stack have no types."""

from judge.languages.harness import CHARACTER, Signature, Unfit
from judge.model.types import ListOf, Type

_CELLS: tuple[Type, ...] = ("integer", "boolean", CHARACTER)
_ARGUMENTS = (*_CELLS, "number", "text", *map(ListOf, _CELLS))
_REPLIES: list[tuple[Type, str]] = [
    ("text", "reply-text"),
    ("number", "reply-number"),
    ("any", "reply-any"),
]


def write(source: str, signature: Signature) -> dict[str, str]:
    if any(each not in _ARGUMENTS for each in signature.arguments):
        raise Unfit("A word takes only numbers, text, and lists of integers.")
    usual = "reply-list" if isinstance(signature.answer, ListOf) else "reply-top"
    word = next((word for declared, word in _REPLIES if declared == signature.answer), usual)
    return {"answer": f"' {word} is reply\n"}
