"""How a solution takes its turns under one convention: what it is sent, and what it answers."""

import contextlib
from typing import Any

from judge.authoring import Input
from judge.challenge.challenge import Challenge
from judge.conventions import shapes
from judge.conventions.answers import checker_for
from judge.conventions.convention import Convention, Way
from judge.engine.subject import signature_of
from judge.execution import payloads, rendering
from judge.execution.facts import Call
from judge.languages.language import Language
from judge.model.types import Custom, Misfit, answer_type, describe_type

# The ways in which a program's turn fits on one line.
LINE_WAYS = (Way.STDIN, Way.JSON, Way.LITERAL)
_KNOWN_LENGTH, _KNOWN_MOVES = 40, 10_000


class Seat:
    """Made for one convention, and shared by all its games."""

    def __init__(
        self,
        challenge: Challenge,
        language: Language,
        convention: Convention,
        samples: list[Input],
    ) -> None:
        """`samples` are some turns, from which a typed language takes its types."""
        self.challenge = challenge
        self.language = language
        self.convention = convention
        self._type = answer_type(challenge.file.rule)
        is_typed = convention.is_function and language.functions.driver_input == "tokens"
        plain = convention.shape._replace(typing="")
        types = shapes.argument_types(challenge, plain, samples) if is_typed else ()
        signature = signature_of(challenge, convention, types) if convention.is_function else None
        self.call = Call(convention.delivery, signature)
        # A checker hands its hook plain data of the declared type, which is just what a move is.
        self._read: list[Any] = []
        file = challenge.file._replace(rule=Custom(self._type))
        self._checker = checker_for(file, convention, language, self._take, dict)
        self._known: dict[bytes, Any] = {}

    def arguments(self, turn: Input) -> Input:
        """As the solution gets them. A program gets several as one list, which is one line."""
        shape = self.convention.shape
        if shape.steps:
            (turn,) = shapes.reshape(self.challenge, shape, [turn])
        else:
            turn = self.challenge.convert_one(shape.format, turn)
        return turn if self.call.signature or len(turn) == 1 else (list(turn),)

    def render(self, turn: Input) -> bytes:
        arguments = self.arguments(turn)
        if signature := self.call.signature:
            return payloads.payload([arguments], signature, self.language, in_bulk=False)
        # A turn needs its line end, even in a language whose input otherwise has none.
        language = self.language._replace(input=self.language.input._replace(final_newline=True))
        return rendering.invocation(arguments, self.call, language)[1]

    def describe(self, turn: Input, function: str | None) -> str:
        if self.call.signature:
            return rendering.describe(self.arguments(turn), self.call, self.language, function)
        return self.render(turn).decode(errors="replace").removesuffix("\n")

    def _take(self, _given: Input, _expected: Any, got: Any) -> bool:
        self._read.append(got)
        return True

    def move(self, answer: bytes) -> Any:
        """Raises `Misfit` if the answer is not of the declared type."""
        if answer in self._known:
            return self._known[answer]
        if not self._checker.assess(None, answer).right:
            raise Misfit(f"the answer is not of the type {describe_type(self._type)}")
        move = self._read.pop()
        is_small = len(answer) <= _KNOWN_LENGTH and len(self._known) < _KNOWN_MOVES
        if is_small and not isinstance(move, list | dict):
            self._known[answer] = move
        return move

    def is_move(self, answer: bytes) -> bool:
        with contextlib.suppress(Misfit):
            self.move(answer)
            return bool(answer.strip())
        return False

    def show(self, answer: bytes) -> str:
        return self._checker.show(answer)
