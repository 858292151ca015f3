"""A compiled program is kept between runs, and only for the very same build."""

from pathlib import Path

import pytest
from support import need, need_sandbox

SUBTRACTS = 'main(a,b){scanf("%d%d",&a,&b);printf("%d",a-b);}'


@pytest.fixture
def builds(compare):
    need("c")
    need_sandbox()

    def count(source, *words, code=0):
        compare.write("try.c", source)
        done = compare("run", "compare", "try.c", "--as", "stdin", "-v", *words, code=code)
        return done.stderr.count("build: ")

    return count


def test_only_the_same_source_and_flags_reuse_a_build(builds):
    assert builds(SUBTRACTS) == 1
    assert builds(SUBTRACTS) == 0
    assert builds(SUBTRACTS.replace("a-b", "a+b"), code=1) == 1
    assert builds(SUBTRACTS, "--flags=-O1") == 1


def test_a_damaged_build_is_made_again(builds, compare):
    builds(SUBTRACTS)
    (kept,) = Path(compare.environment["XDG_CACHE_HOME"]).glob("*/builds/*")
    content = bytearray(kept.read_bytes())
    content[len(content) // 2] ^= 1
    kept.write_bytes(content)
    assert builds(SUBTRACTS) == 1


def test_a_build_that_may_read_any_file_is_not_kept(builds, compare):
    source = f'#include "{compare.write("part.h", SUBTRACTS)}"\n'
    assert builds(source, "--sandbox", "off") == 1
    compare.write("part.h", SUBTRACTS.replace("a-b", "a+b"))
    assert builds(source, "--sandbox", "off", code=1) == 1
