"""Runs a language's `prepare` command once for each installation, and keeps what it writes.

No entry takes part in that, and the sandbox shows the folder read-only. So no entry can change
what another is built with.
"""

import contextlib
import os
import subprocess
import threading
from pathlib import Path

from judge.challenge import cache
from judge.languages.language import Language

_LOCK = threading.Lock()


def prepared_folder(language: Language, program: str) -> str:
    """What `{cache}` stands for. It only saves time, so it may be empty if `prepare` failed."""
    import hashlib

    installation = (
        program,
        os.stat(program).st_mtime_ns,
        language.running.prepare,
        language.running.environment,
    )
    digest = hashlib.sha256(repr(installation).encode()).hexdigest()[:16]
    folder = cache.folder() / "prepared" / f"{language.name}-{digest}"
    with _LOCK, contextlib.suppress(OSError):
        if not (folder / "ready").exists():
            _prepare(language, program, folder)
    return str(folder)


def _prepare(language: Language, program: str, folder: Path) -> None:
    cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(parents=True, exist_ok=True)
    # Under root, a sandbox runs as another user, who must be able to read all of this.
    folder.chmod(0o755)
    command = [
        word.replace("{program}", program).replace("{cache}", str(folder))
        for word in language.running.prepare
    ]
    environment = {"PATH": os.defpath, "HOME": str(folder), **(language.running.environment or {})}
    done = subprocess.run(
        command, cwd=folder, env=environment, input=b"", capture_output=True, umask=0o022
    )
    if done.returncode == 0:
        (folder / "ready").touch()
