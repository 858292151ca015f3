"""Has Husk turn an entry into Haskell, and compiles that. Husk itself does both for each input."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

_RUNTIME = ("Defs.o", "IntSeq.o")
# The whole dictionary has several megabytes. With a part of it, Husk drops words silently.
_SMALLEST_DICTIONARY = 1 << 20


def _require_whole(checkout: Path, code: str) -> None:
    for name in _RUNTIME:
        if not (checkout / name).is_file():
            sys.exit(f"The checkout of Husk has no {name}.")
    dictionary = checkout / "revdictionary.tsv"
    has_words = dictionary.is_file() and dictionary.stat().st_size >= _SMALLEST_DICTIONARY
    if "¨" in code and not has_words:
        sys.exit(f"The checkout of Husk lacks {dictionary.name}, which compressed strings need.")


def _translate(checkout: Path, example: str) -> tuple[str, list[int]]:
    """Writes Entry.hs, or else returns Husk's complaint. Where the program does not take a text,
    it may take a character, so the places of such arguments are returned too."""
    given = json.loads(example.replace("true", "1").replace("false", "0"))
    texts = [at for at, each in enumerate(given) if isinstance(each, str)]
    # Husk goes on to run what it wrote, which this turns into nothing.
    Path("runhaskell").symlink_to(shutil.which("true") or "/bin/true")
    command = [str(checkout / "Husk"), "-uf", "-o", "Entry.hs", "entry.husk"]
    for places in ([], *([at] for at in texts), *([texts] if texts[1:] else [])):
        words = (json.dumps(each, separators=(",", ":")) for each in given)
        arguments = ["'a'" if at in places else word for at, word in enumerate(words)]
        environment = os.environ | {"PATH": os.getcwd()}
        done = subprocess.run([*command, *arguments], env=environment, capture_output=True)
        complaint = (done.stdout + done.stderr).decode(errors="replace").strip()
        if not complaint.startswith("Could not infer"):
            break
    return complaint, places


def build(ghc: str, checkout: Path, source: str, example: Path, built: Path) -> None:
    # A quine's source is a pipe, which can be read only once.
    code = Path(source).read_bytes()
    _require_whole(checkout, code.decode(errors="replace"))
    os.chdir(built.parent)
    Path("entry.husk").write_bytes(code)
    (complaint, characters), entry = _translate(checkout, example.read_text()), Path("Entry.hs")
    if complaint.startswith("Could not infer"):
        # That is no fault of syntax: it may well fit the input in another shape.
        built.write_text(f"#!/bin/sh\necho {shlex.quote(complaint)} >&2\nexit 1\n")
        return
    if complaint or not entry.is_file():
        sys.exit(complaint)
    entry.write_text("module Entry where\n" + entry.read_text("utf-8"), "utf-8")
    main = Path(__file__).with_name("Main.hs").read_text()
    Path("Main.hs").write_text(f"{main}\ncharacters = {characters} :: [Int]\n")
    if subprocess.run([ghc, "-w", "-c", f"-i{checkout}", "Entry.hs", "Main.hs"]).returncode:
        sys.exit("The checkout of Husk wrote Haskell that this GHC does not compile.")
    objects = ["Main.o", "Entry.o", *(str(checkout / name) for name in _RUNTIME)]
    link = [ghc, "-package", "containers", "-rtsopts=ignoreAll", "-o", str(built), *objects]
    if subprocess.run(link).returncode:
        sys.exit("The checkout of Husk cannot be linked by this GHC.")


if __name__ == "__main__":
    ghc, checkout, source, example, built = sys.argv[1:]
    build(ghc, Path(checkout), source, Path(example), Path(built))
