"""Runs Pyth's own command, after giving back what later Pythons removed."""

import fractions
import runpy


def gcd(a: int, b: int) -> int:
    """As `fractions.gcd` was until Python 3.8. Unlike `math.gcd`, it can be negative."""
    while b:
        a, b = b, a % b
    return a


def mend() -> None:
    vars(fractions).setdefault("gcd", gcd)


if __name__ == "__main__":
    mend()
    runpy.run_module("pyth", run_name="__main__")
