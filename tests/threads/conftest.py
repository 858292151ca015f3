import contextlib

import pytest
from stack_server import StackServer


@pytest.fixture(autouse=True)
def stack(tmp_path, monkeypatch):
    """Every test here talks to this server, and never to the live site."""
    with contextlib.closing(StackServer()) as server:
        monkeypatch.setenv("GOLF_JUDGE_STACK_API", server.base)
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        yield server
