"""A stored entry that now fails is kept, until its author replaces it."""

import pytest
from contest_support import ANN, FRAGILE, SAFE_AND_LONGER, SHORT, WRONG, add_trap, snapshot, submit


@pytest.mark.slow
def test_only_its_authors_new_entry_replaces_an_entry_that_now_fails(compare):
    submit(compare, FRAGILE, code=0)
    add_trap(compare)
    folder = compare.folder / "solutions"
    stored = snapshot(folder)
    compare("check", code=1)
    compare("run", "compare", ANN, code=1)
    compare("board", "--html", "site", code=0)
    compare("show", "compare", code=0)
    compare("init", code=0)
    compare("new", "compare", code=2)
    compare("shave", "compare", ANN, "--to", ANN)
    submit(compare, WRONG, "--force", code=1)
    submit(compare, FRAGILE, code=1)
    submit(compare, SHORT, author="bob", code=0)
    submit(compare, SHORT, author="Ann", code=2)
    compare.write("cases.txt", "1, 2 -> 3\n2, 2 -> 4\n")
    kept = (compare.folder / "cases/compare.yaml").read_bytes()
    compare("import", "text", "cases.txt", "--name", "compare", "--force", code=0)
    assert stored.items() <= snapshot(folder).items()

    compare.write("cases/compare.yaml", kept)
    submit(compare, SAFE_AND_LONGER, code=0)
    assert (compare.folder / ANN).read_text() == SAFE_AND_LONGER
