"""The bundled languages are well formed, and the docs are true of them."""

import re
import runpy

import pytest
from support import REPOSITORY

from judge.languages.reading import FOLDER, KEYS, read_checked
from judge.languages.registry import Languages
from judge.model import documents


@pytest.mark.parametrize("name", [each.name for each in Languages() if each.running.run])
def test_a_bundled_language_passes_the_checks_of_an_added_one(name, tmp_path):
    language = read_checked(name, documents.load(FOLDER / name / "language.yaml"), tmp_path)
    assert language._replace(folder=str(FOLDER / name)) == Languages().named(name)
    assert language.installation.smoke
    assert language.installation.tested_with
    named = {*language.flag_rules.ordered_flags, *language.flag_rules.program_flags}
    named |= {*(language.running.run_with or ()), *(language.flag_rules.flag_hints or ())}
    for flag, others in (language.flag_rules.ordered_with or {}).items():
        named |= {flag, *others}
    assert named <= set(language.flag_rules.flags)


def test_what_names_a_language_can_be_found_without_parsing_its_file():
    for language in Languages():
        text = (FOLDER / language.name / "language.yaml").read_text("utf-8")
        patterns = {"heading": language.heading, "stands_in_for": language.family.stands_in_for}
        for key, pattern in patterns.items():
            quoted = pattern.replace("'", "''")
            assert not pattern or f"{key}: '{quoted}'" in text.split("\n"), language.name
        for name in (language.title, *language.aliases):
            assert language in Languages().for_heading(name), name


def test_every_key_is_explained():
    page = (REPOSITORY / "docs/adding-a-language.md").read_text("utf-8").partition("## Keys")[2]
    first_cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", page))
    assert sorted(re.findall(r"`(\w+)`", first_cells)) == sorted(KEYS)


def test_the_tables_are_those_that_the_script_writes():
    script = runpy.run_path(str(REPOSITORY / "docs/language_tables.py"))
    page = script["PAGE"].read_text("utf-8")
    assert page == script["with_tables"](page), "Run `python docs/language_tables.py`."
