"""Does what `osabie.py` does as a command. As a module, it is compiled once for all cases."""

import fractions
import importlib
import sys
from pathlib import Path


def gcd(a: int, b: int) -> int:
    """As `fractions.gcd` was until Python 3.8. Unlike `math.gcd`, it can be negative."""
    while b:
        a, b = b, a % b
    return a


if __name__ == "__main__":
    # The interpreter skips a command that raises an error, so neither change would be noticed.
    vars(fractions).setdefault("gcd", gcd)
    sys.set_int_max_str_digits(0)
    osabie = importlib.import_module("osabie")
    osabie.Osabie(Path(sys.argv[1]).read_text("utf-8") or osabie.zero_byte_code).run()
