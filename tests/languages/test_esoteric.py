"""What Husk, ><> and Vim need beyond a right answer and its twin."""

from pathlib import Path

import pytest
from language_samples import CHALLENGES, case_file
from support import need, need_sandbox

from judge.languages.fish.fish_interpreter import Fish

CHARACTER_AT = case_file(
    "n: integer, s: text", "text", [(0, "abc", "a"), (2, "golf", "l"), (1, "xy", "y")]
)


@pytest.mark.parametrize(
    ("code", "stack"),
    [
        ("123@;", [3, 1, 2]),
        ("123$};", [2, 1, 3]),
        ("123{rl;", [1, 3, 2, 3]),
        ("72,42,05-3%;", [3.5, 2, 1]),
        ("12(12)11=;", [1, 0, 1]),
        ("1232[r5&]4&&;", [1, 3, 2, 4]),
        ("10[l]];", []),
        ("0?12?3!4;", [3]),
        ("'a \"';", [97, 32, 34]),
        ("<;1", [1]),
        ("\\\n1\n\\2;", [1, 2]),
        ("01.\n;5;", [5]),
        ("';'60p 1", []),
        ("30g 00g;", [0, 51]),
    ],
)
def test_the_instructions_of_fish(code, stack):
    fish = Fish(code, [])
    fish.run()
    assert list(map(repr, fish.stack)) == list(map(repr, stack))


@pytest.mark.parametrize(("count", "verdict"), [("1", "pass"), ("2", "wrong-answer")])
def test_arguments_may_be_split_between_the_stack_and_standard_input(judge, count, verdict):
    judge.challenge("at", CHARACTER_AT)
    result = judge.run("at", f":0)?!v{count}-i~\n     >i:0(?;o;", name="a.fish")
    assert result["verdict"] == verdict
    assert verdict != "pass" or result["convention"]["as"] == "mixed"


@pytest.mark.parametrize("keys", ["2i1", "i1\x1b:s/1/11"])
def test_vim_finishes_no_command_for_the_source(judge, keys):
    need("vim")
    judge.challenge("two", case_file("", "text", [("11",)]))
    assert judge.run("two", keys, name="a.vim")["verdict"] == "wrong-answer"
    ending = "\n" if ":" in keys else "\x1b"
    assert judge.run("two", keys + ending, name="a.vim")["verdict"] == "pass"


@pytest.mark.slow
def test_husk_without_its_dictionary_judges_no_compressed_string(judge):
    checkout = Path(need("husk").checkout)
    for name in ("Husk", "Defs.o", "Defs.hi", "IntSeq.o", "IntSeq.hi"):
        judge.write(f"husk/{name}", (checkout / name).read_bytes()).chmod(0o755)
    copy = judge.write("husk/revdictionary.tsv", "").parent
    judge.challenge("hello", CHALLENGES["hello"])
    judge.write("a.husk", "¨H◊l")
    done = judge("run", "hello", "a.husk", code=2, env={"GOLF_JUDGE_HUSK": str(copy)})
    assert "revdictionary.tsv" in done.stdout + done.stderr


@pytest.mark.slow
def test_a_husk_quine_is_built_from_a_hidden_source(judge):
    need("husk")
    need_sandbox()
    judge.challenge("quine", "output: quine\n")
    assert judge.run("quine", 'S+s"S+s"', name="a.husk")["verdict"] == "pass"


def test_golfish_prints_a_number_of_any_length(judge):
    need("golfish")
    done = judge("try", "-l", "golfish", "-e", "aaa*a*5*Xh", code=0)
    assert "1" + "0" * 5000 in done.stdout
