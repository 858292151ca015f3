"""Changed sources run outside the sandbox only if the user says so."""

import pytest

SHAVE = ("shave", "compare", "-e", "lambda a,b:a-b", "-l", "python", "--to", "out")
# So little is allowed that no changed source runs.
COMMANDS = [(*SHAVE, "--seconds", 1e-6), ("audit", "compare", "--seconds", 1e-6)]


@pytest.mark.parametrize("words", COMMANDS, ids=["shave", "audit"])
def test_without_bubblewrap_it_is_refused_unless_the_sandbox_is_off(compare, words):
    error = compare(*words, env={"PATH": ""}, code=2).stderr
    assert "bubblewrap" in error
    assert "--sandbox off" in error
    assert not (compare.folder / "out").exists()
    compare(*words, "--sandbox", "off", env={"PATH": ""}, code=0)
