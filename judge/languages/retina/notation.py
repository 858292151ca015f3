"""An empty line at either end of a block is hard to see, so posts write `<empty>` for one."""

import re


def sources(block: str) -> list[str]:
    shown = re.sub(r"(?mi)^<(empty|blank)( line)?>$", "", block)
    # A last pattern may have lost its empty replacement. But a `¶` also explains a byte too many.
    may_be_cut = shown.count("\n") % 2 == 0 and "¶" not in shown
    return [shown, block, *([shown + "\n"] if may_be_cut else [])]
