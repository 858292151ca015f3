"""What the server answers with."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from judge.model.errors import JudgeError

Document = dict[str, Any]


class Declined(JudgeError):
    """A request that is not carried out. Its message is fit for any guest to read."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Guest:
    """Whoever holds a valid token."""

    author: str
    is_owner: bool = False
    """They started the server, so their code may run where there is no sandbox."""
