import pytest
from contest_support import ANN, LONG, SHORT, WRONG, edit, place, results
from support import need

RECORD = ANN + ".yaml"


def problems(judge):
    entry = results(judge.json("check", code=1))["ann.py"]
    assert not entry["ok"]
    return " ".join(entry["problems"])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("bytes: 14", "bytes: 3", "says bytes: 3, but the file has 14"),
        ("sha256: '", "sha256: '0", "says sha256"),
        ("language: python", "language: ruby", "says language: ruby"),
        ("flags: []", "flags: [-p]", "says flags: -p"),
        ("version: 1", "version: 2", "version"),
        ("version: 1", "version: 1\nlimits: {time: 99}", "limits"),
        ("version: 1", "version: 1\ncases: []", "cases"),
        ("bytes: 14\n", "", "bytes"),
        ("as: function", "as: magic", "'as' cannot be"),
        ("input: default", "input: unheard", "cannot be used"),
        ("seed: 77", "seed: -1", "out of range"),
        pytest.param("bytes: 14", "bytes: 0x" + "f" * 5000, "cannot be read", id="huge"),
    ],
)
def test_a_tampered_record_fails_its_entry(compare, old, new, said):
    place(compare, "ann.py", SHORT)
    edit(compare, RECORD, old, new)
    assert said in problems(compare)


@pytest.mark.parametrize("content", [b"", b"[", b"- 1", b"\xff\x00\xfe", b"!!python/object:x {}"])
def test_an_unreadable_record_fails_its_entry_and_not_the_judge(compare, content):
    place(compare, "ann.py", SHORT)
    compare.write(RECORD, content)
    assert "Its record cannot be read" in problems(compare)


def test_an_edited_entry_disagrees_with_its_record(compare):
    place(compare, "ann.py", LONG)
    compare.write(ANN, SHORT)
    assert "says bytes: 22, but the file has 14" in problems(compare)


def test_a_forged_record_does_not_make_a_pass(compare):
    place(compare, "ann.py", WRONG)
    assert results(compare.json("check", code=1))["ann.py"]["verdict"] == "wrong-answer"


def test_a_record_without_its_entry_fails(compare):
    place(compare, "ann.py", SHORT).unlink()
    assert "No such file" in problems(compare)


def test_a_linked_record_is_not_followed(compare, tmp_path):
    place(compare, "ann.py", SHORT)
    (compare.folder / RECORD).symlink_to((compare.folder / RECORD).rename(tmp_path / "moved"))
    assert "symbolic link" in problems(compare)


@pytest.mark.parametrize(
    ("language", "name", "code"),
    [
        ("python", "ann.py", "int.__sub__"),
        ("javascript", "ann.js", "(a,b)=>a-b"),
        ("ruby", "ann.rb", "->a,b{a-b}"),
    ],
)
def test_a_functions_name_cannot_carry_uncounted_code(compare, language, name, code):
    need(language)
    place(compare, name, "", language)
    edit(compare, f"solutions/compare/{name}.yaml", "as:", f"function: '{code}', as:")
    assert results(compare.json("check", code=1))[name]["verdict"] != "pass"


@pytest.mark.parametrize(
    ("language", "name", "function"),
    [
        ("python", "ann.py", "int"),
        ("javascript", "ann.js", "Number"),
        ("ruby", "ann.rb", "Integer"),
    ],
)
def test_a_record_cannot_name_a_built_in_for_an_empty_entry(compare, language, name, function):
    need(language)
    compare.challenge(
        "same", "input: {a: integer}\noutput: integer\ncases: [{input: [7], expected: 7}]"
    )
    place(compare, name, "", language, challenge="same")
    edit(compare, f"solutions/same/{name}.yaml", "as:", f"function: {function}, as:")
    assert results(compare.json("check", "same", code=1))[name]["verdict"] != "pass"
