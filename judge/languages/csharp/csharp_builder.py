"""Runs a C# compiler in the sandbox. Its arguments are the compiler's command, `--`, and then
BUILT program SOURCE USINGS, or BUILT function HOME."""

import re
import subprocess
import sys
from pathlib import Path

_OPTIONS = ["-warn:0", "-unsafe", "-langversion:latest", "-codepage:65001"]
_USINGS = re.compile(r"(?:\s*using\s+(?!var\b)[\w\s.]+(?:=[^;]+)?;)*")
_ERROR = re.compile(r"(?m)^\S*(try\d+)\.cs\((\d+),\d+\): (error.*)")
_GROWTH = 16


def errors_of(compiler: list[str], built: str, *words: str) -> str:
    done = subprocess.run([*compiler, *_OPTIONS, f"-out:{built}", *words], capture_output=True)
    said = done.stderr.decode(errors="replace")
    return (said or "The compiler failed.") if done.returncode else ""


def build_program(compiler: list[str], built: str, path: str, usings: str = "") -> str:
    """mcs lacks top-level statements, so they are put in the method that they stand for."""
    source = Path(path).read_text("utf-8-sig", "replace")
    if not re.search(r"\bMain\s*\(", source):
        head = _USINGS.match(source)
        assert head
        source = (
            f"{head[0]}class Program{{static void Main(string[]args){{{source[head.end() :]}\n;}}}}"
        )
    Path("entry.cs").write_text(usings + source, "utf-8")
    return errors_of(compiler, built, "entry.cs")


def build_function(compiler: list[str], built: str, home: str) -> str:
    """Drops the tries that errors name until none is left. The driver takes the first that is."""
    plan = f"{home}/plan.properties"
    keys = dict(line.split("=", 1) for line in Path(plan).read_text("utf-8").splitlines())
    waiting = {key: names.split() for key, names in keys.items() if key.startswith("typing.")}
    driver = sorted(map(str, Path(__file__).parent.glob("driver/*.cs")))
    fixed = [f"-resource:{plan}", "-main:GolfJudgeDriver", *driver]
    tried: set[str] = set()
    size, first_errors = 1, ""
    while waiting["typing."]:
        batch = {
            name
            for names in filter(None, waiting.values())
            for name in names[: 1 if names[0] in tried else size]
        }
        errors = errors_of(compiler, built, *fixed, *(f"{home}/{x}.cs" for x in sorted(batch)))
        if not (found := _ERROR.findall(errors)):
            return errors
        first_errors += "".join(
            f"entry.cs({max(1, int(line) - 1)}): {said}\n"
            for name, line, said in found
            if name == "try0"
        )
        failed = {name for name, _, _ in found}
        waiting = {key: [x for x in names if x not in failed] for key, names in waiting.items()}
        tried, size = tried | batch, size * _GROWTH
    others = "It compiles in none of the other ways that were tried, either."
    return re.sub(r"(try\d+\.)?E[0-9a-f]{16}", "Entry", first_errors) + (
        others if len(tried) > 1 else ""
    )


if __name__ == "__main__":
    end = sys.argv.index("--")
    compiler, (built, kind, *rest) = sys.argv[1:end], sys.argv[end + 1 :]
    said = (
        build_program(compiler, built, *rest)
        if kind == "program"
        else build_function(compiler, built, *rest)
    )
    sys.exit(said or 0)
