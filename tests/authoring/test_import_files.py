"""`judge import arc` and `judge import pairs`, and what all imports promise."""

import json

import pytest
from support import need

from judge.challenge import casefile

PAIR = {"input": [[1, 2]], "output": [[2, 1]]}
TASK = {"arc-gen": [PAIR], "test": [PAIR], "train": [PAIR, {"input": [[3.0]], "output": [[3]]}]}


def load(judge, name):
    return casefile.load(judge.folder / "cases" / f"{name}.yaml")


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_folder_of_tasks_becomes_a_challenge_each(judge):
    for name in ("task2", "task10"):
        judge.write(f"data/{name}.json", json.dumps(TASK))
    judge.write("data/README.md", "no task")
    done = judge("import", "arc", "data", code=0)
    assert "Made 2 challenges with 8 cases in cases/: task2 to task10." in done.stdout
    file = load(judge, "task2")
    assert [case.name for case in file.cases] == ["train 1", "train 2", "test 1", "arc-gen 1"]
    assert file.cases[0][:2] == (([[1, 2]],), [[2, 1]])
    assert (file.function, file.limits.time, file.limits.memory >> 20) == ("p", 300, 2048)
    assert casefile._load_json_lines((judge.folder / "cases/task2.yaml").read_text()) == file
    assert judge.run("task2", "p=lambda g:[r[::-1]for r in g]")["verdict"] == "pass"


def test_a_test_case_with_no_answer_is_left_out_and_named(judge):
    judge.write("t.json", json.dumps({"name": "t", "train": [PAIR], "test": [{"input": [[1]]}]}))
    assert "no output: test 1" in judge("import", "arc", "t.json", code=0).stderr
    assert len(load(judge, "t").cases) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"train": [\n', "b.json:2: this is not JSON"),
        ("[]", "no train, test or arc-gen"),
        ('{"train": []}', "no case"),
        ('{"train": 3}', "not a list"),
        ('{"train": [], "train": []}', "repeated"),
        ('{"train": [{"input": [[1]]}]}', "train 1 has no 'output'"),
        ('{"train": [{"input": [[1]], "output": [["1"]]}]}', "not a grid of integers"),
        ("[" * 5000, "too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_one_bad_task_stops_the_whole_import(judge, content, cause):
    judge.write("data/a.json", json.dumps(TASK))
    judge.write("data/b.json", content)
    before = snapshot(judge.folder)
    assert cause in judge("import", "arc", "data", code=2).stderr
    assert snapshot(judge.folder) == before


@pytest.mark.parametrize("existing", ["t.yaml", "t.yml"])
def test_a_challenge_is_replaced_only_by_force(judge, existing):
    judge.write("t.json", json.dumps(TASK))
    old = judge.write(f"cases/{existing}", "mine")
    assert "--force" in judge("import", "arc", "t.json", code=2).stderr
    assert old.read_text() == "mine"
    assert "Replaced" in judge("import", "arc", "t.json", "--force", code=0).stdout
    assert list(old.parent.iterdir()) == [old]
    assert len(casefile.load(old).cases) == 4


def test_an_import_goes_to_the_root_of_the_workspace(compare):
    path = compare.write("deep/down/t.json", json.dumps(TASK))
    done = compare("import", "arc", "t.json", "--name", "rps", cwd=path.parent, code=0)
    assert len(load(compare, "rps").cases) == 4
    assert "hides the bundled challenge" in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["data/a b.json", "--name", "../up"], "cannot be a challenge's name"),
        (["data/a b.json", "--name", "Compare", "--force"], "letter case"),
        (["data", "--name", "one"], "has 2 tasks"),
        (["data"], "both become"),
        (["cases"], "no .json file"),
    ],
)
def test_names_are_checked(compare, words, cause):
    for name in ("a b", "a-b"):
        compare.write(f"data/{name}.json", json.dumps(TASK))
    assert cause in compare("import", "arc", *words, code=2).stderr


def test_pairs_are_found_in_natural_order_and_orphans_are_named(judge):
    files = {
        "secret/g/10.in": "5 5",
        "secret/g/10.ans": "10",
        "secret/g/2.in": b"\xef\xbb\xbf2 2\r\n",
        "secret/g/2.out": b"4 \r\n\r\n",
        "sample/1.in": "1 2\n",
        "sample/1.ans": "3\n",
        "sample/1.out": "3.0\n",
        "sample/lost.in": "9 9\n",
        "sample/stray.ans": "9\n",
        "invalid_output/1.in": "1 1\n",
        "invalid_output/1.ans": "7\n",
    }
    judge.write("add/problem.yaml", "name: Add\n")
    for name, content in files.items():
        judge.write(f"add/data/{name}", content)
    warnings = judge("import", "pairs", "add", code=0).stderr
    assert [case[:3] for case in load(judge, "add").cases] == [
        (("1 2",), "3", "sample/1"),
        (("2 2",), "4", "secret/g/2"),
        (("5 5",), "10", "secret/g/10"),
    ]
    for named in ("lost.in", "stray.ans", "invalid_output", ".out differs"):
        assert named in warnings
    assert judge.run("add", "print(sum(map(int,input().split())))")["verdict"] == "pass"


def test_an_empty_file_is_a_case_and_is_named(judge):
    judge.write("t/a.in", "1")
    judge.write("t/a.out", "")
    assert "empty file: a." in judge("import", "pairs", "t", code=0).stderr
    assert load(judge, "t").cases[0].expected == ""


def test_a_program_gets_the_in_file_as_it_is(judge):
    for number, text in enumerate(["2\n a  b \n\n", "é\x85\u2028😀\x7f\t\\\n", "010\n"]):
        judge.write(f"t/{number}.in", text)
        judge.write(f"t/{number}.out", "x" + text.encode().hex())
    judge("import", "pairs", "t", "--name", "dump", code=0)
    source = "print('x'+open(0,'rb').read().hex())"
    assert judge.run("dump", source, "--as", "stdin")["verdict"] == "pass"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"1.txt": "1"}, "no NAME.in"),
        ({"1.in": "1", "2.out": "2"}, "no partner: t/1.in, t/2.out"),
        ({"1.in": b"1\n\xff", "1.out": "2"}, "1.in:2: the byte 0xff"),
    ],
)
def test_a_folder_without_usable_pairs_is_refused(judge, files, cause):
    for name, content in files.items():
        judge.write(f"t/{name}", content)
    assert cause in judge("import", "pairs", "t", code=2).stderr


def test_cases_too_large_for_a_case_file_are_refused(judge):
    for name in ("1.in", "1.out"):
        judge.write(f"t/{name}", "x" * (17 << 20))
    assert "holds 32 MB" in judge("import", "pairs", "t", code=2).stderr
    assert not (judge.folder / "cases").exists()


@pytest.fixture
def mirror(judge):
    pairs = [{"input": [[1, 2], [3, 4]], "output": [[2, 1], [4, 3]]}]
    judge.write("mirror.json", json.dumps({"train": pairs}))
    judge("import", "arc", "mirror.json", code=0)
    return judge


@pytest.mark.parametrize(
    "source", ["p=lambda g:[r[::-1]for r in g]", "p=lambda g:[(b,a)for a,b in g]"]
)
def test_an_arc_entry_returns_from_p(mirror, source):
    assert mirror.run("mirror", source)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("f=lambda g:[r[::-1]for r in g]", "no function named p"),
        ("lambda g:[r[::-1]for r in g]", "no function named p"),
        ("p=lambda g:map(reversed,g)", "an iterator"),
        ("p=lambda g:[range(b,a-1,-1)for a,b in g]", "a range"),
        ("p=lambda g:print([r[::-1]for r in g])", "None"),
        ("def p(g):[r.reverse()for r in g]", "None"),
        ("print([[2,1],[4,3]])", "no function named p"),
    ],
)
def test_what_the_championship_fails_is_failed(mirror, source, said):
    assert said in mirror.text("mirror", source, code=1)


def test_a_pin_cannot_undo_what_a_challenge_requires(mirror):
    done = mirror("run", "mirror", "-l", "py", "-e", "f=0", "--function", "f", code=2)
    assert "requires --function p" in done.stderr


def test_an_empty_in_file_gives_no_bytes(judge):
    need("bash")
    for name, text in {"a": "", "b": "\n", "c": "x\ny\n"}.items():
        judge.write(f"data/{name}.in", text)
        judge.write(f"data/{name}.out", str(text.count("\n")))
    judge("import", "pairs", "data", code=0)
    assert judge.run("data", "wc -l", name="a.sh")["verdict"] == "pass"
    assert judge.run("data", "(cat;echo)|wc -l", name="a.sh")["failure"]
