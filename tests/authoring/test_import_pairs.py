"""The names, zips and problem packages that `judge import pairs` takes or refuses."""

import stat
import zipfile

import pytest

from judge.importers import pairs
from judge.model.errors import JudgeError

CASE = {"data/secret/1.in": "1", "data/secret/1.ans": "2"}


def folder(place, files):
    for name, content in files.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_text(content)
    return place


def zipped(place, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(place / "t.zip", "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return place / "t.zip"


def rows(draft):
    return [(*case.input, case.expected) for case in draft.cases]


@pytest.mark.parametrize(
    "names",
    [
        "#.in #.ans",
        "big_output#.in big_output#.out",
        "input_#.txt output_#.txt",
        "input# output#",
        "in/#.txt out/#.txt",
        "input/input0#.txt output/output0#.txt",
        "inputs/#.in outputs/#.out",
        "#.in.txt #.out.txt",
        "0# 0#.a",
        "input_#.txt expected_#.txt",
        "test#/input.txt test#/expected_output.txt",
        "testInput#.TXT testOutput#.TXT",
        "sum.in.# sum.out.#",
        "point#.txt point#-answer.txt",
    ],
)
@pytest.mark.parametrize("store", [folder, zipped])
def test_the_usual_names_are_paired_in_natural_order(tmp_path, store, names):
    files = {"README.txt": "", "input.py": "", "output.py": ""}
    for number in ("10", "2"):
        given, answer = names.replace("#", number).split()
        files |= {given: f"q{number}\n", answer: f"a{number}\n"}
    draft = pairs.read(store(tmp_path, files))
    assert (rows(draft), draft.notes) == ([("q2", "a2"), ("q10", "a10")], ())


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"in1": "1", "expected1": "2", "out1": "3"}, "out1 differs"),
        ({"in1": "1", "out1": "2", "in2": "3"}, "no partner"),
        ({"a.in": "1", "a.out": "2", "input.txt": "3", "output.txt": "4"}, "input.txt"),
        ({"a.in": "1", "a.out": "2", "b.files/c.in": "3", "b.files/c.ans": "4"}, "b.files"),
    ],
)
def test_what_is_left_out_is_named(tmp_path, files, named):
    draft = pairs.read(folder(tmp_path, files))
    assert rows(draft) == [("1", "2")]
    assert named in draft.notes[0]


def test_a_zip_from_windows_or_a_mac_is_imported(judge):
    files = {"t\\in\\": "", "t\\in\\1.txt": "1 2\r\n", "t\\out\\1.txt": "3\r\n"}
    zipped(judge.folder, files | {"__MACOSX/t/in/._1.txt": "\0", "t/.DS_Store": "\0"})
    assert judge("import", "pairs", "t.zip", code=0).stderr == ""
    assert {path.name for path in judge.folder.rglob("*")} == {"t.zip", "cases", "t.yaml"}
    assert judge.run("t", "print(sum(map(int,input().split())))")["verdict"] == "pass"


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = stat.S_IFLNK << 16
    return member


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../1.in": "1", "../1.out": "2"}, "outside itself"),
        ({"a/1.in": "1", "a\\1.in": "2"}, "two files named"),
        ({"in1.txt": "1", "input1.txt": "2", "out1.txt": "3"}, "same part of one case"),
        ({link("1.in"): "2.in", "1.out": "2"}, "is a link"),
    ],
)
def test_a_doubtful_zip_is_refused(tmp_path, files, cause):
    with pytest.raises(JudgeError, match=cause):
        pairs.read(zipped(tmp_path, files))


@pytest.mark.parametrize(("size", "cause"), [(33, "limit of 32 MB"), (999, "take 999 MB")])
def test_a_zip_is_refused_by_its_sizes_before_it_is_unpacked(tmp_path, size, cause):
    with zipfile.ZipFile(tmp_path / "t.zip", "w") as archive:
        archive.writestr("1.in", "1")
        archive.writestr("1.out", "2")
        archive.getinfo("1.in").file_size = size << 20
    with pytest.raises(JudgeError, match=cause):
        pairs.read(tmp_path / "t.zip")


def test_a_damaged_zip_is_refused(tmp_path):
    path = zipped(tmp_path, {"1.in": "intact", "1.out": "2"}, zipfile.ZIP_STORED)
    whole = path.read_bytes()
    for content in (whole.replace(b"intact", b"broken"), whole[:40]):
        path.write_bytes(content)
        with pytest.raises(JudgeError, match="cannot be"):
            pairs.read(path)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"problem.yaml": "type: interactive"}, "is interactive"),
        ({"problem.yaml": "type: [scoring, multi-pass]"}, "is multi-pass"),
        ({"problem.yaml": "type: submit-answer"}, "is submit-answer"),
        ({"problem.yaml": "validation: custom interactive score"}, "is interactive"),
        ({"problem.yaml": "type: [interactive"}, r"problem\.yaml:1"),
        ({"data/secret/1.yaml": "args: [-n]"}, "1.yaml gives .* `args`"),
        ({"data/secret/test_group.yaml": "args: [{{size}}]"}, "test_group.yaml gives"),
        ({"data/testdata.yaml": "args: -n", "data/secret/1.yaml": "hint: x"}, "testdata.yaml"),
        ({"data/secret/1.files/words.txt": "a"}, "words.txt"),
        ({"problem.yaml": "validation: custom"}, "own output validator"),
        ({"output_validator/check.py": "pass"}, "own output validator"),
        ({"problem.yaml": "validator_flags: float_absolute_tolerance 0.1"}, "a tolerance"),
        (
            {"problem.yaml": "validator_flags: float_tolerance 0.1", "data/secret/1.ans": "a 2"},
            "a tolerance",
        ),
    ],
)
def test_a_package_that_needs_more_than_standard_input_is_refused(tmp_path, files, cause):
    files = {"problem.yaml": "name: P", **CASE, **files}
    root = folder(tmp_path / "p", files)
    archive = zipped(tmp_path, {f"p/{name}": content for name, content in files.items()})
    for place in (root, archive, tmp_path, root / "data/secret", root / "data/secret/1.in"):
        with pytest.raises(JudgeError, match=cause):
            pairs.read(place)


@pytest.mark.parametrize(
    "files",
    [
        {"problem.yaml": "# all defaults\n"},
        {"problem.yaml": "name: interactive\ntype: pass-fail\nvalidation: default"},
        {"data/secret/test_group.yaml": "input_validator_args: [-n, {{n.tex}}]"},
        {"output_validator/.gitkeep": ""},
        {"data/secret/test_group.yaml": "args: [-n]", "data/secret/1.yaml": "args: []"},
        {"data/secret/1.yaml": "input_validator_args: {a: [-n]}"},
        {"attachments/2.in": "3", "attachments/2.ans": "4"},
    ],
)
def test_a_plain_package_is_imported(tmp_path, files):
    draft = pairs.read(zipped(tmp_path, {"problem.yaml": "name: P", **CASE, **files}))
    assert [case[:3] for case in draft.cases] == [(("1",), "2", "secret/1")]


def test_only_folders_directly_under_data_are_reserved(tmp_path):
    names = ["secret/invalid_moves", "secret/valid_output", "invalid_output", "valid_output"]
    files = {f"data/{name}/1.{end}": name for name in names for end in ("in", "ans")}
    root = folder(tmp_path / "p", {"problem.yaml": "name: P", **files})
    archive = zipped(tmp_path, files)
    for place in (root, tmp_path, root / "data", root / "data/secret", archive):
        assert [case.expected for case in pairs.read(place).cases] == names[:2]


@pytest.mark.parametrize(
    ("answer", "prints"), [("0.333333", "x"), ("0.333333 2\n3", "x,2.0000001,3")]
)
def test_a_packages_tolerance_is_kept(judge, answer, prints):
    files = {
        "problem.yaml": "constants: {eps: {value: 1e-6, short: 0.000001}}",
        "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, {{eps.short}}]",
        "data/secret/1.in": "3",
        "data/secret/1.ans": answer,
    }
    judge("import", "pairs", folder(judge.folder / "p", files), code=0)
    for error, verdict in (0, "pass"), (0.001, "wrong-answer"):
        source = f"x=1/int(input())+{error};print({prints},sep='\\n')"
        assert judge.run("p", source)["verdict"] == verdict
