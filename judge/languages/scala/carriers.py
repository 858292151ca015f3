"""The JVM forgets what a `List[Int]` holds, so an argument travels as an array, which does not."""

import re
from collections.abc import Mapping

from judge.languages.java import outline

# A set is not among them, since making one may be part of the task.
_FROM_ARRAY = {
    "Array": "",
    "Seq": ".toList",
    "List": ".toList",
    "Iterable": ".toList",
    "Vector": ".toVector",
    "IndexedSeq": ".toVector",
    "Iterator": ".iterator",
    "Stream": ".toStream",
    "LazyList": ".to(LazyList)",
    "Buffer": ".toBuffer",
}


def carried(declared: str, value: str, aliases: Mapping[str, str]) -> tuple[str, str]:
    """The type that the driver passes, and the code that makes it the declared one."""
    declared = declared.strip()
    if declared in aliases:
        rest = {name: each for name, each in aliases.items() if name != declared}
        return carried(aliases[declared], value, rest)
    if declared.endswith("*"):
        carrier, items = carried(f"Seq[{declared[:-1]}]", value, aliases)
        return carrier, f"{items}:_*"
    if declared.startswith("(") and len(parts := outline.parameters(declared[1:-1])) > 1:
        pairs = [carried(part, f"x{at}", aliases) for at, part in enumerate(parts)]
        carrier = pairs[0][0] if len(set(parts)) == 1 else "Any"
        pattern = ",".join(f"x{at}:{own}" for at, (own, _) in enumerate(pairs))
        made = ",".join(each for _, each in pairs)
        return f"Array[{carrier}]", f"({value} match{{case Array({pattern})=>({made})}})"
    if declared == "BigInt":
        return "java.math.BigInteger", f"BigInt({value})"
    applied = re.fullmatch(r"(?:[\w.]+\.)?(\w+)\s*\[(.*)\]", declared)
    if applied and applied[1] in _FROM_ARRAY:
        carrier, item = carried(applied[2], "x", aliases)
        mapped = value if item == "x" else f"{value}.map(x=>{item})"
        return f"Array[{carrier}]", mapped + _FROM_ARRAY[applied[1]]
    if applied and applied[1] == "Map":
        converter = f"scala.collection.JavaConverters.mapAsScalaMapConverter({value})"
        return f"java.util.Map[{applied[2]}]", f"{converter}.asScala.toMap"
    return declared, value
