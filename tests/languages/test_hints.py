import pytest

from judge.languages.hints import source_hints
from judge.languages.registry import Languages


@pytest.mark.parametrize(
    ("language", "source", "flags", "hint"),
    [
        ("python", "```python\nprint(1)\n```", (), "Markdown fence"),
        ("python", "print('```')", (), None),
        ("javascript", "a=&gt;a", (), "HTML escape"),
        ("javascript", "a=>a&gt", (), None),
        ("php", "echo 1;", (), "no `<?`"),
        ("php", "echo-r;", ("-F",), "no `<?`"),
        ("php", "echo 1;", ("-r",), None),
        ("php", "\n<?=1;", (), None),
        ("jq", '.+"!"', ("-R",), "--flags=-r"),
        ("jq", '.+"!"', ("-r",), None),
        ("jq", ".+1", (), None),
        ("perl", "say 1", (), "--flags=-M5.010"),
        ("perl", "say 1", ("-M5.01",), None),
    ],
)
def test_a_likely_cause_is_named(language, source, flags, hint):
    hints = source_hints(Languages().named(language), source.encode(), flags)
    assert [hint in each for each in hints] == ([True] if hint else [])
