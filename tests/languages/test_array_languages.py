"""What the samples cannot show of 05AB1E, J, K, BQN and APL."""

import pytest
from language_samples import CHALLENGES, case_file
from support import need

from judge.checkers.printed import readings
from judge.languages import installing, versions
from judge.languages.dialect import dialect_of
from judge.languages.registry import Languages
from judge.model.types import ListOf

FLAT, TEXTS = ListOf("integer"), ListOf("text")


@pytest.mark.parametrize(
    ("heading", "meant", "stand_ins"),
    [
        ("05AB1E", ["05ab1e", "05ab1e_legacy"], []),
        ("05AB1E (legacy)", ["05ab1e_legacy"], []),
        ("J 9.4", ["j"], []),
        ("K (ngn/k)", ["ngnk"], []),
        ("K (oK)", ["ok"], []),
        ("K", [], ["ngnk", "ok"]),
        ("q/kdb+", [], ["ngnk"]),
        ("APL (dzaima/APL)", ["dzaima"], []),
        ("APL (Dyalog Unicode)", ["dyalog"], ["dzaima_dyalog"]),
        ("APL+WIN", [], ["dzaima_dyalog"]),
        ("TinyAPL", [], []),
    ],
)
def test_a_heading_chooses(heading, meant, stand_ins):
    choices = versions.of_heading(heading, Languages())
    assert [each.name for each in choices.versions] == meant
    assert [each.name for each in choices.stand_ins] == stand_ins


@pytest.mark.parametrize(
    ("language", "printed", "declared", "value"),
    [
        ("05ab1e", '["1", -2]', FLAT, [1, -2]),
        ("05ab1e", '["01", 2]', TEXTS, ["01", "2"]),
        ("05ab1e_legacy", "['1', 2]", FLAT, [1, 2]),
        ("j", "_1 2", FLAT, [-1, 2]),
        ("j", "_1.5e_7", "number", -1.5e-7),
        ("ngnk", "(1 -2;,3;!0)", ListOf(FLAT), [[1, -2], [3], []]),
        ("ngnk", '("ab";,"c")', TEXTS, ["ab", "c"]),
        ("bqn", "⟨ ¯1 2 ⟩", FLAT, [-1, 2]),
    ],
)
def test_what_is_printed_is_read(language, printed, declared, value):
    assert value in readings(printed, declared, dialect_of(Languages().named(language)))


def test_a_number_in_quotes_is_text_in_other_languages():
    assert [1] not in readings("['1']", FLAT, dialect_of(Languages().named("python")))


def test_what_is_left_to_do_in_a_checkout_follows_the_clone():
    legacy = Languages().named("05ab1e_legacy")
    assert installing.advice(legacy).endswith("checkout, and then check out its commit fe1ab18")
    clone, step, _ = installing.script([legacy])
    assert "--depth" not in clone
    assert "fe1ab18" in step


@pytest.mark.parametrize("language", ["05ab1e", "05ab1e_legacy"])
def test_awkward_text_reaches_05ab1e_whole(judge, language):
    need(language)
    cases = [("a\n\nb", ["#{1}", '"\\'], 'a\n\nb#{1}"\\'), ('"', ["é"], '"é')]
    judge.challenge("joined", case_file("s: text, more: [text]", "text", cases))
    result = judge.run("joined", "IIJ«", "-l", language, "--as", "literal", name="a.abe")
    assert result["verdict"] == "pass"


def test_a_result_in_j_has_full_precision_and_its_own_formatting_does_not(judge):
    need("j")
    judge.challenge("sum", case_file("n: integer", "integer", [(3, 123456792), (4, 123456793)]))
    assert judge.run("sum", "0.5+123456788.5+]", name="a.ijs")["verdict"] == "pass"
    assert judge.run("sum", '[:".@":0.5+123456788.5+]', name="a.ijs")["verdict"] == "wrong-answer"


def test_a_dyalog_post_keeps_its_count_on_the_stand_in(judge):
    need("dzaima_dyalog")
    judge.challenge("double", CHALLENGES["double"])
    # `é` is in Dyalog's code page, and not in dzaima/APL's.
    result = judge.run("double", "# APL (Dyalog Unicode), 7 bytes\n\n    {2×⍵}⍝é\n", name="a.md")
    assert (result["verdict"], result["language"], result["bytes"]) == ("pass", "dzaima_dyalog", 7)


@pytest.mark.parametrize(
    ("heading", "code", "encoding"),
    [
        ("APL (Dyalog Unicode)", "⍸⌽⍵", "Dyalog APL"),
        ("05AB1E (legacy)", "ÐΔ€", "05AB1E (legacy)"),
        ("BQN", "⌽𝕩⊑", "BQN"),
        ("APL (dzaima/APL)", "ᑈ⌽⍵", "dzaima/APL"),
    ],
)
def test_a_post_is_counted_in_its_code_page(judge, heading, code, encoding):
    judge.write("post.md", f"# {heading}, 3 bytes\n\n    {code}\n")
    (result,) = judge.json("count", "post.md", code=0)["results"]
    assert (result["bytes"], result["encoding"]) == (3, f"{encoding} code page")
