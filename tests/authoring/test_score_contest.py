"""`judge score` on a small contest."""

import json
import shlex
import zipfile
import zlib

import pytest

GRIDS = [[[1, 2], [3, 4]], [[5, 0, 0]], [[7], [8]]]
RULES = {
    "task001": lambda grid: grid[::-1],
    "task002": lambda grid: [row[::-1] for row in grid],
    "task003": lambda grid: grid + grid,
    "task004": lambda grid: grid,
}
FLIP = b"p=lambda g:g[::-1]"


def packed(source):
    """As contest entries are: deflated into a Latin-1 string, so that the file is not UTF-8."""
    body = zlib.compress(source, 9, wbits=-9)
    for plain, escaped in {b"\\": b"\\\\", b"\0": b"\\x00", b"\r": b"\\r", b'"': b'\\"'}.items():
        body = body.replace(plain, escaped)
    return b'#coding:L1\nimport zlib\nexec(zlib.decompress(bytes("""%b""","L1"),-9))' % body


ENTRIES = {
    "task001.py": FLIP,
    "task002.py": packed(b"p=lambda g:[(*r[::-1],)for r in g]"),
    "task003.py": b"p=lambda g:g+g[::-1]",
    "notes.txt": b"no entry",
}
TOTAL = len(FLIP) + len(ENTRIES["task002.py"])


@pytest.fixture
def contest(judge):
    for name, rule in RULES.items():
        cases = [{"input": grid, "output": rule(grid)} for grid in GRIDS]
        judge.write(f"tasks/{name}.json", json.dumps({"train": cases[:2], "test": cases[2:]}))
    judge("import", "arc", "tasks", code=0)
    with zipfile.ZipFile(judge.folder / "entries.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("__MACOSX/entries/._task001.py", b"\0")
        archive.writestr("entries/.old/task004.py", FLIP)
        for name, source in ENTRIES.items():
            archive.write(judge.write(f"entries/{name}", source), f"entries/{name}")
    return judge


def test_a_zip_may_part_its_folders_by_backslashes(contest):
    with zipfile.ZipFile(contest.folder / "windows.zip", "w") as archive:
        archive.writestr("task002.py\\", b"")
        archive.writestr("sub\\task001.py", FLIP)
        archive.writestr("sub\\.old\\task001.py", b"wrong")
    (result,) = contest.json("score", "windows.zip", code=0)["results"]
    assert (result["solution"], result["verdict"]) == ("windows.zip/sub/task001.py", "pass")


@pytest.mark.parametrize("place", ["entries", "entries.zip"])
@pytest.mark.slow
def test_a_folder_and_a_zip_score_alike(contest, place):
    assert not ENTRIES["task002.py"].isascii()
    report = contest.json("score", place, code=1)
    assert [(each["challenge"], each["verdict"]) for each in report["results"]] == [
        ("task001", "pass"),
        ("task002", "pass"),
        ("task003", "wrong-answer"),
    ]
    assert (report["total_bytes"], report["missing"]) == (TOTAL, ["task004"])
    assert report["notes"] == ["Named like no challenge, and ignored: notes.txt"]


def test_the_text_report_has_failures_with_a_picture_and_no_passes(contest):
    text = contest("score", "entries.zip", code=1).stdout
    lines = [" ".join(line.split()) for line in text.splitlines()]
    top = lines.index("expected got (* differs)")
    assert lines[top + 1 : top + 5] == ["1 2 1 2", "3 4 3 4", "1 2 3*4*", "3 4 1*2*"]
    assert "(train 1)" in text
    assert "Missing: task004" in lines
    assert lines[-1].endswith(f"1 missing; the passing entries total {TOTAL} bytes.")
    assert "task001" not in text
    assert "judge run" not in text


def test_a_failure_can_be_run_again_as_it_was_scored(contest):
    contest.write("entries/task003.py", ENTRIES["task003.py"] + b"\n")
    scored = contest.json("score", "entries", "--trim", code=1)["results"][2]
    (again,) = contest.json(*shlex.split(scored["failure"]["reproduce"])[1:], code=1)["results"]
    assert again["bytes"] == scored["bytes"] == len(ENTRIES["task003.py"])


def test_the_shortest_passing_entry_of_a_task_counts_and_missing_is_no_failure(contest):
    with zipfile.ZipFile(contest.folder / "two.zip", "w") as archive:
        archive.writestr("a/task001.py", FLIP + b"#longer")
        archive.writestr("b/task001.v2.py", FLIP)
    report = contest.json("score", "two.zip", code=0)
    assert (report["total_bytes"], len(report["missing"])) == (len(FLIP), 3)


def test_what_cannot_be_judged_does_not_stop_the_rest(contest):
    contest.write("cases/task003.yaml", "input: {")
    contest.write("entries/task004.py", b"#" * ((1 << 20) + 1))
    report = contest.json("score", "entries", code=2)
    assert (report["total_bytes"], report["missing"]) == (TOTAL, [])
    assert "over the limit" in report["errors"][0]
    assert "task003.yaml:1" in report["errors"][1]


def test_a_damaged_member_is_named(contest):
    path = contest.folder / "bad.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("task001.py", FLIP)
    path.write_bytes(path.read_bytes().replace(FLIP, FLIP.upper()))
    assert "task001.py cannot be unpacked" in contest("score", path, code=2).stderr


@pytest.mark.parametrize(
    ("place", "cause"),
    [("tasks", "named like a challenge"), ("entries/task001.py", "neither a folder nor a zip")],
)
def test_a_place_with_no_entries_is_refused(contest, place, cause):
    assert cause in contest("score", place, code=2).stderr
