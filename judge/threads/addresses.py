"""The address of a question, or of one of its answers, on a Stack Exchange site."""

import re
from dataclasses import dataclass

from judge.model.errors import JudgeError

_ADDRESS = re.compile(
    r"(?:https?://)?(?:www\.)?(?P<host>(?P<site>[a-z0-9-]+(?:\.meta)?)\.stackexchange\.com"
    r"|(?P<own>(?:[a-z]+\.)?stackoverflow)\.com)"
    r"/(?:(?:q|questions)|(?P<answer>a))/(?P<number>\d{1,10})(?:[/?#].*)?",
    re.IGNORECASE | re.ASCII,
)
_EXAMPLE = "https://codegolf.stackexchange.com/questions/12345"


@dataclass(frozen=True)
class Address:
    host: str
    site: str
    """As the API names it."""
    number: int
    is_answer: bool = False

    def of_question(self, number: int) -> str:
        return f"https://{self.host}/q/{number}"

    def of_answer(self, number: int) -> str:
        return f"https://{self.host}/a/{number}"

    def __str__(self) -> str:
        return self.of_answer(self.number) if self.is_answer else self.of_question(self.number)


def is_address(word: str) -> bool:
    """Also true of an address on any other site, so that it is refused as one."""
    return word.lower().startswith(("http://", "https://")) or bool(_ADDRESS.fullmatch(word))


def read_address(word: str) -> Address:
    if not (found := _ADDRESS.fullmatch(word)):
        raise JudgeError(
            f"{word[:80]} is not the address of a Stack Exchange question, such as {_EXAMPLE}."
            " For another site, save the question in a file."
        )
    site = (found["site"] or found["own"]).lower()
    return Address(found["host"].lower(), site, int(found["number"]), bool(found["answer"]))
