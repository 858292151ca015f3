"""Runs a module as the main one, after giving back what later Pythons removed or limited.

It is for the interpreters of golfing languages, some of which hide the errors that they would get.
"""

import collections
import collections.abc
import fractions
import runpy
import sys


def gcd(a: int, b: int) -> int:
    """As `fractions.gcd` was until Python 3.8. Unlike `math.gcd`, it can be negative."""
    while b:
        a, b = b, a % b
    return a


if __name__ == "__main__":
    vars(fractions).setdefault("gcd", gcd)
    vars(collections).setdefault("Iterable", collections.abc.Iterable)
    sys.set_int_max_str_digits(0)
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
