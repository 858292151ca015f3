"""Reads `languages/samples/NAME.yaml`: answers with their wrong twins, and functions.

answers:
  - style: curried lambda    # what it shows
    challenge: subtract      # one of CHALLENGES
    source: a->b->a-b
    twin: [a-b, a+b]         # the edit that makes it wrong
    flags: -p                # optional
    found: {as: curried}     # optional: parts of the convention that must be detected
    io: open                 # optional, if it needs a freedom
functions:                   # for test_conformance.py, if it has a driver
  subtract: ...              # a source, or {source: ..., input: ..., result: ...} with pins
functions_of: php            # optional: the samples whose functions fill in those not given here
rps: ...                     # a right answer for the benchmark
lacks:                       # those of CONFORMANCE that the language cannot have, with why
  map: it has no maps
"""

import json
from pathlib import Path

import yaml

SAMPLES = {
    path.stem: yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
    for path in sorted(Path(__file__).parent.glob("languages/samples/*.yaml"))
}
for _samples in SAMPLES.values():
    if _base := _samples.get("functions_of"):
        _samples["functions"] = SAMPLES[_base]["functions"] | _samples.get("functions", {})


def case_file(arguments, output, cases, *keys):
    lines = [
        json.dumps({"input": list(case[:-1]), "expected": case[-1]}, ensure_ascii=False)
        for case in cases
    ]
    header = [*keys, f"input: {{{arguments}}}", f"output: {output}", "cases:"]
    return "\n".join([*header, *(f"- {line}" for line in lines), ""])


SEQUENCE = "sequence: true"
CHALLENGES = {
    "subtract": case_file(
        "a: integer, b: integer", "integer", [(7, 2, 5), (3, 10, -7), (-4, -4, 0), (90, 9, 81)]
    ),
    "double": case_file("n: integer", "integer", [(3, 6), (21, 42), (1, 2), (50, 100)]),
    "halve": case_file("x: number", "number", [(3, 1.5), (-0.5, -0.25), (8, 4)]),
    "odd": case_file(
        "n: integer", "truthy", [(n, n % 2 == 1) for n in (1, 2, 4, 7, 9, 10, 12, 15)]
    ),
    "reverse": case_file("s: text", "text", [("golf", "flog"), ("ab c", "c ba"), ("x", "x")]),
    "code": case_file("c: text", "integer", [("a", 97), ("0", 48), ("Z", 90)]),
    "total": case_file("items: [integer]", "integer", [([3, 1, 4], 8), ([5], 5), ([10, 20], 30)]),
    "increment": case_file(
        "items: [integer]", "[integer]", [([3, 1, 4], [4, 2, 5]), ([5], [6]), ([9, 0], [10, 1])]
    ),
    "squares": case_file("n: index", "integer", [(n, n * n) for n in range(6)], SEQUENCE),
    "hello": case_file("", "text", [("Hello, golf!",)]),
}
