"""Cases are added to a case file of any layout, and no byte of the author's changes."""

import pytest

from judge.audit.writing import add_cases
from judge.challenge import casefile
from judge.model.errors import JudgeError
from judge.model.records import Case

HEAD = "input: {s: text}\noutput: text\n"
ONE = "{input: [é], expected: b}"
JSON = '{"input": ["a"], "expected": "b"}'
NEW = [Case(('no: #\n\x85\u2028"é🙂',), "010", hidden=True), Case(("",), "null", hidden=True)]
LAYOUTS = {
    "block": f"{HEAD}cases:\n  # first\n  - {ONE}  # why\n\n# the end\n",
    "no final line end": f"{HEAD}cases:\n- {ONE}",
    "comment at the very end": f"{HEAD}cases:\n- {ONE} # why",
    "cases first": f"cases:\n    -   input: [a]\n        expected: b\n# types\n{HEAD}",
    "block text": f"{HEAD}cases:\n  - input: [a]\n    expected: |+\n      b\n\n# the end\n",
    "an anchor": f"{HEAD}cases: &all\n  # - no\n  - &one {ONE}\n  - *one\n...\n",
    "flow": f"{HEAD}cases: [{ONE},  # why\n  {ONE}, ]\ntitle: T\n",
    "empty flow": f"{HEAD}cases: []\n",
    "no value": f"cases:  # none yet\n{HEAD}",
    "no key": f"---\n{HEAD}statement: |\n  cases:\n  - none\n# the end\n",
    "indented": "  input: {s: text}\n  output: text",
    "json": '{"input": {"s": "text"}, "output": "text",\n"cases": [' + JSON + "]}",
    "json with no key": '{"input": {"s": "text"}, "output": "text"}',
    "json lines": f"{HEAD}cases:\n- {JSON}\n",
}


def added(path, content, cases=NEW):
    path.write_bytes(content)
    before = casefile.load(path)
    add_cases(path, before, cases)
    after = casefile.load(path)
    assert [case._replace(line=0) for case in after.cases[len(before.cases) :]] == cases
    return path.read_bytes()


def is_one_insertion(old, new):
    return any(new.startswith(old[:at]) and new.endswith(old[at:]) for at in range(len(old) + 1))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_only_gains_text(tmp_path, layout, line_end):
    old = LAYOUTS[layout].replace("\n", line_end).encode()
    new = added(tmp_path / "a.yaml", old)
    assert is_one_insertion(old, new)
    assert b"\r" not in old or new.count(b"\n") == new.count(b"\r\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_the_encoding_is_kept(tmp_path, encoding):
    old = LAYOUTS["flow"].encode(encoding)
    assert is_one_insertion(old, added(tmp_path / "a.yaml", old))


def test_a_null_becomes_a_list(tmp_path):
    assert added(tmp_path / "a.yaml", f"{HEAD}cases: ~ # none\n".encode()).endswith(b" # none\n")


def test_json_lines_still_load_by_the_short_cut(tmp_path):
    new = added(tmp_path / "a.yaml", LAYOUTS["json lines"].encode())
    assert len(casefile._load_json_lines(new.decode()).cases) == 3


def test_values_keep_their_types(tmp_path):
    case = Case(({1: [1.0, float("-inf")], "1": [1e-9, None, True]},), 10**30, hidden=True)
    added(tmp_path / "a.yaml", b"input: {x: any}\noutput: any\n", [case])


def test_a_link_and_the_mode_are_kept(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "a.yaml"
    real.touch(0o600)
    link.symlink_to(real)
    added(link, LAYOUTS["block"].encode())
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600


def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(edited := LAYOUTS["block"].replace("expected: b", "expected: c"))
    with pytest.raises(JudgeError, match="changed meanwhile"):
        add_cases(path, casefile.parse(LAYOUTS["block"]), NEW)
    assert path.read_text() == edited


def test_an_insertion_that_would_alter_a_case_is_refused(tmp_path):
    path = tmp_path / "a.yaml"
    # A line end after this text would become part of it.
    path.write_text(text := f"{HEAD}cases:\n- input: [a]\n  expected: |\n    b")
    with pytest.raises(JudgeError, match="nothing was written"):
        add_cases(path, casefile.load(path), NEW)
    assert path.read_text() == text
