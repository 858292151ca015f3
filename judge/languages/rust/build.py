"""Builds the first of a harness's tries that compiles. It runs beside rustc, in the sandbox.

Arguments: the folder of the tries, the program to write, and the compiler's command.
"""

import os
import re
import subprocess
import sys

# One that passes the joint check can still fail alone, if another's error hid its own.
_MOST_BUILDS = 4


def run_compiler(tries: list[str], *options: str) -> subprocess.CompletedProcess[str]:
    home, built, *command = sys.argv[1:]
    driver = os.path.join(os.path.dirname(__file__), "driver.rs")
    with open(root := f"{built}.rs", "w", encoding="utf-8") as file:
        print(f'include!(r#"{driver}"#);', file=file)
        for name in tries:
            print(f'#[path=r#"{home}/{name}.rs"#] mod {name};', file=file)
        print(f"fn main(){{serve({tries[0]}::judge_call,{tries[0]}::JUDGE_FACTS)}}", file=file)
    # The long format would quote the caller's code, which shares a line with the source.
    words = [*command, *options, "--error-format=short", root, "-o", built]
    return subprocess.run(words, stderr=subprocess.PIPE, encoding="utf-8", errors="replace")


def main() -> str | None:
    home = sys.argv[1]
    first, *others = (name[:-3] for name in sorted(os.listdir(home)) if name.startswith("try"))

    def build(name: str) -> subprocess.CompletedProcess[str]:
        return run_compiler([name], f"--remap-path-prefix={home}/{name}.rs=entry.rs")

    if not (usual := build(first)).returncode:
        return None
    if others:
        # One run checks them all, and names the file of each error.
        errors = run_compiler(others, "--emit=metadata").stderr
        for name in [each for each in others if f"/{each}.rs:" not in errors][:_MOST_BUILDS]:
            if not build(name).returncode:
                return None
    # Columns count the caller's code too.
    return re.sub(r"(entry\.rs:\d+):\d+", r"\1", usual.stderr)


if __name__ == "__main__":
    sys.exit(main())
