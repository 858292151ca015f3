"""Runs a MathGolf program once. Its own command runs it for each line, and hides any error."""

import ast
import importlib
import sys
from pathlib import Path

if __name__ == "__main__":
    mathgolf = importlib.import_module("math_golf")
    code = Path(sys.argv[1]).read_bytes()
    commands = [mathgolf.Argument(mathgolf.code_page[byte], byte) for byte in reversed(code)]
    inputs = mathgolf.StdIn("")
    inputs.list = [ast.literal_eval(line) for line in sys.stdin]
    print(mathgolf.print_list(mathgolf.evaluate(commands, inputs, mathgolf.Stack([]))), end="")
