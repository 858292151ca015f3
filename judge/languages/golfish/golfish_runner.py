"""Runs Gol><>'s own command, which lies in a folder of its checkout."""

import runpy
import sys

if __name__ == "__main__":
    sys.path.insert(0, sys.argv.pop(1))
    runpy.run_module("golfish", run_name="__main__")
