"""Does what `osabie.py` does as a command. As a module, it is compiled once for all cases."""

import importlib
import sys
from pathlib import Path

if __name__ == "__main__":
    osabie = importlib.import_module("osabie")
    osabie.Osabie(Path(sys.argv[1]).read_text("utf-8") or osabie.zero_byte_code).run()
