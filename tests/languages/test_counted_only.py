"""A language with a code page and no command is counted, and never run."""

import re

import pytest
from language_samples import CHALLENGES
from support import need_program

from judge.languages import code_pages
from judge.languages.registry import Languages


@pytest.mark.parametrize(
    ("heading", "code", "encoding"),
    [
        ("Nekomata", "∑↔∙", "Nekomata"),
        ("Vyxal 3", "ᵛḊϩ", "Vyxal 3"),
    ],
)
def test_a_post_is_counted_but_not_run(judge, heading, code, encoding):
    judge.challenge("double", CHALLENGES["double"])
    judge.write("post.md", f"# {heading}, 3 bytes\n\n    {code}\n")
    (result,) = judge.json("count", "post.md", code=0)["results"]
    assert (result["bytes"], result["encoding"]) == (3, f"{encoding} code page")
    assert "can only count its bytes" in judge("run", "double", "post.md", code=2).stderr


def test_a_file_is_not_run(judge):
    judge.challenge("double", CHALLENGES["double"])
    judge.write("a.nekomata", "D")
    assert "cannot run Nekomata" in judge("run", "double", "a.nekomata", code=2).stderr


def test_a_workspace_may_give_it_a_command(judge):
    need_program("sh", "dash")
    nekomata = "{extensions: [nekomata], run: 'sh {source}', code_page: nekomata}"
    judge.write("judge.yaml", f"languages: {{nekomata: {nekomata}}}")
    judge.challenge("double", CHALLENGES["double"])
    result = judge.run("double", "expr $1 + $1 #∑", name="a.nekomata")
    assert (result["verdict"], result["bytes"]) == ("pass", 15)


def test_every_code_page_is_whole_and_used():
    assert {each.code_page for each in Languages()} - {""} == set(code_pages.names())
    for page in map(code_pages.code_page, code_pages.names()):
        assert len(page.characters) == 256 or (page.repertoire and not page.characters)
        assert len(page.repertoire) <= 256


def test_the_list_names_it_and_installs_nothing_for_it(judge):
    assert re.search("Counted, but never run: .*dyalog", judge("languages", code=0).stdout)
    assert "Nekomata" not in judge("languages", "--install", "--missing", code=0).stdout
    assert judge("languages", "--install", "nekomata", code=0).stdout.startswith("# Nekomata: ")
