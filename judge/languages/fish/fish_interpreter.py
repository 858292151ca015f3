"""Runs the ><> program in the file that the first argument names. The others are its stack."""

import operator
import sys
from collections.abc import Callable

Number = int | float
_ARROWS = {">": (1, 0), "<": (-1, 0), "v": (0, 1), "^": (0, -1)}
_OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    ",": operator.truediv,
    "%": operator.mod,
    "=": operator.eq,
    "(": operator.lt,
    ")": operator.gt,
}


def _whole_if_possible(number: Number) -> Number:
    return int(number) if number == int(number) else number


def _pushed_by(word: str) -> list[Number]:
    # Python would read more as a number, such as `nan`, ` 1` and `1_0`.
    if not word.strip("0123456789.e+-"):
        for kind in (int, float):
            try:
                return [_whole_if_possible(kind(word))]
            except (ValueError, OverflowError):
                continue
    return list(map(ord, word))


class Fish:
    def __init__(self, code: str, stack: list[Number]) -> None:
        lines = code.rstrip("\n").split("\n")
        # A space is an empty cell, which `g` reads as 0.
        self.cells: dict[tuple[Number, Number], Number] = {
            (x, y): 0 if character == " " else ord(character)
            for y, line in enumerate(lines)
            for x, character in enumerate(line)
        }
        self.last_columns: dict[Number, Number] = {y: len(x) - 1 for y, x in enumerate(lines)}
        self.last_row: Number = len(lines) - 1
        self.x: Number = -1
        self.y: Number = 0
        self.dx, self.dy = _ARROWS[">"]
        self.stack = stack
        self.register: Number | None = None
        self.outer: list[tuple[list[Number], Number | None]] = []

    def reach(self, x: Number, y: Number) -> None:
        """The code box grows to hold any cell that is used. Each row has its own width."""
        self.last_row = max(self.last_row, y)
        self.last_columns[y] = max(self.last_columns.get(y, 0), x)

    def advance(self) -> str:
        x, y = self.x + self.dx, self.y + self.dy
        y = self.last_row if y < 0 else 0 if y > self.last_row else y
        last = self.last_columns.get(y, 0)
        x = max(last, 0) if x < 0 else 0 if x > last and self.dx > 0 else x
        self.x, self.y = x, y
        if x > last:
            self.last_columns[y] = x
        cell = int(self.cells.get((x, y), 0))
        return chr(cell) if cell > 0 else " "

    def run(self) -> None:
        while (command := self.advance()) != ";":
            if command == " ":
                continue
            if command in "0123456789abcdef":
                self.stack.append(int(command, 16))
            elif command in _OPERATORS:
                right, left = self.stack.pop(), self.stack.pop()
                self.stack.append(_whole_if_possible(_OPERATORS[command](left, right)))
            elif command in ":~$@}{rl&[]":
                self.rearrange(command)
            elif command in "'\"iongp":
                self.transfer(command)
            else:
                self.steer(command)

    def steer(self, command: str) -> None:
        if command in _ARROWS:
            self.dx, self.dy = _ARROWS[command]
        elif command in "!?":
            if command == "!" or not self.stack.pop():
                self.advance()
        elif command in "/\\":
            self.dx, self.dy = (-self.dy, -self.dx) if command == "/" else (self.dy, self.dx)
        elif command in "|_#":
            self.dx *= 1 if command == "_" else -1
            self.dy *= 1 if command == "|" else -1
        elif command == "x":
            import random

            self.dx, self.dy = random.choice(list(_ARROWS.values()))
        elif command == ".":
            self.y, self.x = self.stack.pop(), self.stack.pop()
            if min(self.x, self.y) < 0:
                raise ValueError("a jump out of the code box")
        else:
            raise ValueError("no such instruction")

    def rearrange(self, command: str) -> None:
        stack = self.stack
        match command:
            case ":":
                stack.append(stack[-1])
            case "~":
                stack.pop()
            case "$":
                stack.append(stack.pop(-2))
            case "@":
                stack += stack.pop(-3), stack.pop(-2)
            case "}":
                stack.insert(0, stack.pop())
            case "{":
                stack.append(stack.pop(0))
            case "r":
                stack.reverse()
            case "l":
                stack.append(len(stack))
            case "&":
                held, self.register = self.register, stack.pop() if self.register is None else None
                stack += [] if held is None else [held]
            case _:
                self.change_stack(is_opening=command == "[")

    def change_stack(self, *, is_opening: bool) -> None:
        if is_opening:
            start = -int(self.stack.pop()) or len(self.stack)
            self.outer.append((self.stack[:start], self.register))
            self.stack, self.register = self.stack[start:], None
        elif self.outer:
            below, self.register = self.outer.pop()
            self.stack = below + self.stack
        else:
            self.stack, self.register = [], None

    def transfer(self, command: str) -> None:
        stack = self.stack
        if command in "'\"":
            stack += map(ord, iter(self.advance, command))
        elif command == "i":
            code = ord(character) if (character := sys.stdin.read(1)) else -1
            # A byte that is no part of UTF-8 arrives as a surrogate.
            stack.append(code - 0xDC00 if 0xDC80 <= code <= 0xDCFF else code)
        elif command in "on":
            print(chr(int(stack.pop())) if command == "o" else stack.pop(), end="", flush=True)
        else:
            y, x = stack.pop(), stack.pop()
            self.reach(x, y)
            if command == "g":
                stack.append(self.cells.get((x, y), 0))
            else:
                self.cells[x, y] = stack.pop()


def main(path: str, *words: str) -> None:
    sys.set_int_max_str_digits(0)
    sys.stdin = open(0, encoding="utf-8", errors="surrogateescape", newline="")  # noqa: SIM115
    with open(path, encoding="utf-8") as source:
        fish = Fish(source.read(), [number for word in words for number in _pushed_by(word)])
    try:
        fish.run()
    except (ArithmeticError, IndexError, ValueError) as error:
        sys.exit(f"something smells fishy... at column {fish.x} of row {fish.y}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
