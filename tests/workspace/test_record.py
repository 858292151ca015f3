"""`judge record`."""

from contest_support import LONG, MEDIUM, SHORT, WRONG, add_to_case_file, place, results, snapshot


def test_it_records_what_was_added_by_hand_and_changes_no_source(compare):
    compare.write("judge.yaml", "trim: true")
    place(compare, "ann.py", SHORT)
    place(compare, "bob.py", SHORT).write_text(LONG)
    for name, source in {"cy.py": MEDIUM + "\n", "dee.py": WRONG, "no name.py": SHORT}.items():
        compare.write(f"solutions/compare/{name}", source)
    compare.write("solutions/absent/eve.py", SHORT)
    before = snapshot(compare.folder / "solutions")
    report = compare.json("record", code=2)
    assert results(report).keys() == {"bob.py", "cy.py", "dee.py", "no name.py"}
    assert "no challenge 'absent'" in report["errors"][0]
    after = snapshot(compare.folder / "solutions")
    changed = {path.name for path in {*before, *after} if before.get(path) != after.get(path)}
    assert changed == {"bob.py.yaml", "cy.py.yaml"}
    (ranking,) = compare.json("board", "compare", code=0)["challenges"]
    assert [each["author"] for each in ranking["overall"]] == ["ann", "cy", "bob"]
    assert "dee.py" in compare("record", "compare", code=1).stdout


def test_with_nothing_to_record_it_says_so(compare):
    place(compare, "ann.py", SHORT)
    assert "No entry lacks a record" in compare("record", code=0).stdout


def test_it_records_nothing_before_the_opening(compare):
    add_to_case_file(compare, "opens: 9000-01-01T00:00:00Z")
    compare.write("solutions/compare/ann.py", SHORT)
    assert "until it opens" in compare("record", code=2).stderr
    assert not (compare.folder / "solutions/compare/ann.py.yaml").exists()
