"""What a heading says: language, flags and claimed size."""

import pytest

from judge.languages.registry import Languages
from judge.posts import UnknownLanguage, is_post, read_post

CODE = "x" * 38


def read(heading, language=None):
    return read_post(f"{heading}\n\n    {CODE}\n".encode(), "post.md", Languages(), language)


@pytest.mark.parametrize(
    "heading",
    [
        "# Ruby, 38 bytes",
        "#Ruby, 38 bytes",
        "Ruby, 38 bytes\n===",
        "Ruby, 38 bytes",
        "**Ruby - 38 Bytes**",
        "<h2><strong>Ruby</strong> (38)</h2>",
        "# [Ruby](https://example.org/a_(b)), 38 bytes",
        "# [Ruby], 38 bytes",
        "# [Ruby][1]: 38\n\n[1]: https://example.org",
        "# `Ruby`, `38 bytes`",
        "<!-- language-all: lang-rb -->\n\n# Ruby 38",
        "Thanks for the challenge!\n\n## Ruby, 38 bytes",
        "# Ruby\n\n## 38 bytes",
        "# 12. Ruby, 38 bytes, A000027",
        "# Ruby, ~~40~~ ~~ 39 ~~ 38 bytes",
        "# Ruby, <s>40</s><strike>39</strike>38 <del>20</del> bytes",
        "# Ruby, 38 4\u03360\u0336 bytes",
        "# Ruby 45 40 38 bytes",
        "# Ruby, 38 40 45 bytes",
        "# Ruby, 45 bytes -> 40 bytes → 38 bytes",
        "# Ruby, 38 characters",
        "# Ruby, 20 chars, 38 bytes",
        "# Ruby, 20 chars / 38 bytes",
        "# Ruby, 20 chars/45 38 bytes",
        "# Ruby (20 characters = 38 bytes)",
        "# Ruby, 20 chars - 38 bytes",
        "# Ruby, 38 bytes / 20 chars",
        "# Ruby, 38 bytes / 2 = 19 bytes",
        "# Ruby, 38 bytes - 10 bytes = 28 bytes",
        "Thanks for the challenge!\n\n##Ruby, 38 bytes",
        "Thanks for the challenge!\n###Ruby, 38 bytes###",
        "# Ruby, 38 bytes - 25% = 28.5",
        "# Ruby, 38 - 50 = -12 bytes",
        "# Ruby, 3 * 38 bytes = 114",
        "# Ruby, score 7, 38 bytes (30 with `-p`)",
        "# 38 bytes, Ruby",
    ],
)
def test_styles(heading):
    post = read(heading)
    assert (post.named, post.flags, post.claimed_bytes, post.notes) == ("Ruby", (), 38, ())
    assert post.source == CODE.encode()


@pytest.mark.parametrize(
    ("language", "names"),
    {
        "python": "Python|Python3|Python 3.8 (pre-release)|Python + pandas",
        "python+numpy": "Python + numpy|Python 3 (NumPy)|Python 3 with Numpy|Python numpy",
        "python+numpy+sympy": "Python 3 + SymPy + NumPy|Python 3 with `sympy numpy`",
        "javascript": "ES6|JavaScript (V8)|JavaScript (SpiderMonkey)|Javascript ES7|Node.js",
        "c": "C|C (gcc)|C (clang)|C (tcc)|C99|C (gcc 9.1) + GMP|C/C++",
        "cpp": "C++|C++11|C++ 17 (clang)|C++ (gcc)",
        "java": "Java|Java 10|Java (OpenJDK 8)|Java 8 (JDK)",
        "perl": "Perl|Perl 5|Perl 5.10+|Perl (5.12+)",
        "raku": "Perl 6|Perl\xa06|Raku (Perl 6) (rakudo)|Perl (6)",
        "bash": "Bash + coreutils|Pure Bash (no utilities)|Bash and sed",
        "vyxal": "Vyxal|Vyxal 2.4.1",
        "thunno2": "Thunno 2",
        "php": "PHP|PHP 8.x|PHP>=7.1|PHP 5.4+",
        "php7": "PHP 7.4|PHP (7.4)|PHP 5.6|PHP4|PHP<7.1",
        "lua51": "Lua 5.1|Lua (LuaJIT)",
        "lua53": "Lua 5.3.4|Lua 5.2",
        "ruby27": "Ruby 2.7|Ruby 1.9",
        "julia10": "Julia 1.0|Julia 0.7",
        "julia06": "Julia 0.6.0|Julia 0.4",
        "scala3": "Scala|Scala 3",
        "csharp_dotnet": "C#|C# 9|C# (.NET Core)|C# (.NET 6+)",
        "awk": "GNU AWK",
    }.items(),
)
def test_names(language, names):
    for name in names.split("|"):
        for heading in (f"# {name}, 38 bytes", f"# {name} 40 38 bytes", f"# {name} (38)"):
            post = read(heading)
            assert (post.language.name, post.claimed_bytes) == (language, 38), heading


def test_every_title_names_its_own_language():
    for language in Languages():
        assert read(f"# {language.title}, 38 bytes").language == language


@pytest.mark.parametrize(
    ("name", "similar"),
    [
        ("Python 2", "python"),
        ("Python 2.7 + numpy", "python"),
        ("Python (2.7)", "python"),
        ("Python (PyPy 2)", "python"),
        ("C#", "c"),
        ("C++11", "c"),
        ("C--", "c"),
        ("Objective-C", "c"),
        ("Vyxal 3", "vyxal"),
        ("Vyxal v3", "vyxal"),
        ("Vyxal 3 j", "vyxal"),
        ("Perl 6", "perl"),
        ("JavaScript", "java"),
        ("Thunno", "thunno2"),
        ("Jellyfish", "jelly"),
    ],
)
def test_a_similar_name_is_another_language(name, similar):
    for heading in (f"# {name}, 38 bytes", f"# {name} 38 bytes"):
        try:
            post = read(heading)
        except UnknownLanguage as error:
            post = error.post
        assert similar not in [language.name for language in post.choices.languages]


@pytest.mark.parametrize(
    ("heading", "flags"),
    [
        ("Perl 5 -p, 38 bytes", "-p"),
        ("Perl 5 + `-pl`, 38 bytes", "-pl"),
        ("Perl 5 + -pl, 38 bytes", "-pl"),
        ("Perl 5 (`-n -M5.010`), 38 bytes", "-n -M5.010"),
        ("Perl 5 [-0777p] 38 bytes", "-0777p"),
        ("Perl -MList::Util=sum,max -a, 38 bytes", "-MList::Util=sum,max -a"),
        ("Perl 5, 38 bytes (with '-p')", "-p"),
        ("Vyxal `jr`, 38 bytes", "jr"),
        ("Vyxal, `3`, 38 bytes", "3"),
        ("Thunno 2 Ṡ, 38 bytes", "Ṡ"),
        ("Python 3 + `numpy`, 38 bytes", ""),
    ],
)
def test_flags(heading, flags):
    post = read(f"# {heading}")
    assert (post.flags, post.claimed_bytes) == (tuple(flags.split()), 38)


@pytest.mark.parametrize(
    "heading",
    [
        "Perl -p, 38+1 bytes",
        "Perl, 38 + 1 (`-p`) = 39 bytes",
        "Perl, 38 bytes + 1 for -p = 39",
        "Perl, 39 bytes (38 + `-p` flag)",
        "Perl, 38+1 = 39 bytes\n\nRequires the `-p` flag.",
        "Perl, 39 bytes\n\nIncludes +1 for `-p`",
    ],
)
def test_bytes_for_flags_are_not_claimed_for_the_code(heading):
    post = read(f"# {heading}")
    assert (post.flags, post.claimed_bytes) == (("-p",), 38)
    assert post.notes[-1] == "The claimed 38+1 counts 1 for flags, which cost nothing here."


@pytest.mark.parametrize("prose", ["It would be shorter with `-p`.", "Uses `-x` for negation."])
def test_a_flag_that_is_only_mentioned_is_not_taken(prose):
    assert read(f"# Perl, 38 bytes\n\n{prose}").flags == ()


@pytest.mark.parametrize(
    ("score", "claimed"),
    [
        ("40 bytes", 40),
        ("38 36 bytes", 36),
        ("1,038 bytes", 1038),
        ("300 bits", 38),
        ("300 bits<sup>v2</sup>, 37.5 bytes", 38),
        ("score 38", None),
        ("38 keystrokes", 38),
        ("-38 bytes", None),
    ],
)
def test_claims(score, claimed):
    assert read(f"# Ruby, {score}").claimed_bytes == claimed


def test_an_unknown_language_is_named_and_can_be_counted_or_overruled():
    heading = "# Frobnicate 7 (beta) `-x`, 38 bytes"
    with pytest.raises(UnknownLanguage, match=r"'Frobnicate 7 \(beta\)'") as raised:
        read(heading)
    assert (raised.value.post.source, raised.value.post.claimed_bytes) == (CODE.encode(), 38)
    ruby = Languages().named("ruby")
    post = read(heading, ruby)
    assert (post.language, post.named, post.flags) == (ruby, "Frobnicate 7 (beta)", ("-x",))


def test_which_files_are_posts():
    assert list(filter(is_post, ["a.md", "a.HTML", "md", "a.md.py"])) == ["a.md", "a.HTML"]
