"""Runs Gol><>'s own command, after giving back what later Pythons removed."""

import fractions
import runpy
import sys


def gcd(a: float, b: float) -> float:
    """As `fractions.gcd` was until Python 3.8. Unlike `math.gcd`, it can be negative."""
    while b:
        a, b = b, a % b
    return a


if __name__ == "__main__":
    vars(fractions).setdefault("gcd", gcd)
    sys.path.insert(0, sys.argv.pop(1))
    runpy.run_module("golfish", run_name="__main__")
