"""`judge languages`: the list, and the commands that install what is missing."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import need_program, need_sandbox

from judge.languages.registry import Languages

ABSENT = {f"GOLF_JUDGE_{name.upper()}": "/nowhere" for name in Languages().names}


def add(judge, **languages):
    entries = {
        name: {"extensions": [name], "run": f"{name} {{source}}", **keys}
        for name, keys in languages.items()
    }
    judge.write("judge.yaml", json.dumps({"version": 1, "languages": entries}))


def stand_in(judge, name, script=""):
    judge.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    return {"PATH": str(judge.folder / "bin")}


def test_the_list_starts_no_interpreter_unless_asked(judge):
    add(judge, toy={"smoke": "x", "flags": ["-q"]})
    marker = judge.folder / "started"
    env = ABSENT | stand_in(judge, "toy", f": >{marker}; echo 42")
    table, missing, _ = judge("languages", "--sandbox=off", env=env, code=0).stdout.split("\n\n")
    assert table.split()[3:] == ["toy", ".toy", "programs"]
    assert set(Languages().names) < set(missing.split())
    assert len(missing.splitlines()) < 20
    assert not marker.exists()
    assert "works" in judge("languages", "--smoke", "--sandbox=off", env=env, code=0).stdout
    assert "works\n  Flags: -q" in judge("languages", "toy", "--sandbox=off", env=env).stdout
    assert marker.exists()


def test_each_manager_gets_one_command_and_each_language_one_manager(judge):
    add(
        judge,
        one={"packages": {"apt": ["one", "shared"], "brew": ["uno"]}},
        two={"packages": {"apt": ["two>=2", "shared"]}},
        three={"packages": {"npm": ["three"]}},
        four={"install": "ask\naround"},
    )

    def commands(env):
        done = judge("languages", "--install", "one", "two", "three", "four", env=env, code=0)
        return done.stdout.removeprefix("sudo ").splitlines()

    apt = "apt-get install -y --no-install-recommends"
    rest = ["npm install -g three", "# four: ask around"]
    assert commands(stand_in(judge, "brew")) == [
        f"{apt} 'two>=2' shared",
        "brew install uno",
        *rest,
    ]
    assert commands(stand_in(judge, "apt-get")) == [f"{apt} one shared 'two>=2'", *rest]


def test_a_checkout_is_cloned_and_then_named(judge, tmp_path):
    need_program("git")
    origin = tmp_path / "origin"
    origin.mkdir()
    (origin / "toy.sh").write_text("echo 42")
    commit = "git init && git add . && git -c user.name=a -c user.email=a@b commit -m Start"
    subprocess.run(commit, shell=True, cwd=origin, check=True)
    keys = {"checkout": str(origin), "checkout_file": "toy.sh", "run": "sh {checkout}/toy.sh"}
    add(judge, toy={**keys, "smoke": "x"})
    script = judge("languages", "--install", "toy", code=0).stdout
    script += shlex.join([*judge.command, "languages", "toy"])
    env = judge.environment | {"HOME": str(tmp_path / "home")}
    assert b"works" in subprocess.check_output(["sh", "-ec", script], cwd=judge.folder, env=env)


def test_with_no_names_it_installs_all_that_a_registry_has(judge):
    script = judge("languages", "--install", code=0).stdout
    assert " ruby" in script
    assert "git clone" not in script


@pytest.mark.parametrize(
    "language", [x for x in Languages() if x.running.run], ids=lambda x: x.name
)
def test_ci_can_install_a_bundled_language(language):
    in_registry = {"apt", "conda", "pipx", "npm"} & set(language.installation.packages or ())
    assert (
        in_registry
        or language.installation.checkout
        or "https://" in language.installation.install
        or language.installation.program == ("judge-python",)
    )
    if "conda" in in_registry:
        assert language.installation.program[0] not in ("python", "python3", "java")


def test_an_unknown_package_manager_is_refused(judge):
    add(judge, toy={"packages": {"atp": ["toy"]}})
    assert "apt" in judge("languages", code=2).stderr


def test_a_conda_language_lends_only_its_program_and_works_in_the_sandbox(judge, tmp_path):
    need_sandbox()
    add(judge, toy={"packages": {"conda": ["toy=2"]}, "smoke": "echo 42"})
    home = tmp_path / "home"
    prefix = home / ".local/share/golf-judge/toy"
    (prefix / "bin").mkdir(parents=True)
    home.chmod(0o700)
    # As a real one does, the program needs the rest of its environment.
    shutil.copy(Path("/bin/sh").resolve(), prefix / "bin/python")
    (prefix / "version").write_text("toy 2.5")
    tells = '[ "$1" = --version ] && exec cat "$CONDA_PREFIX/version" >&2'
    (prefix / "bin/toy").write_text(f'#!/bin/sh\n{tells}\nexec {prefix}/bin/python "$@"\n')
    (prefix / "bin/toy").chmod(0o755)
    stand_in(judge, "micromamba", 'echo "$@"')
    path = os.pathsep.join([f"{judge.folder}/bin", os.environ["PATH"], f"{home}/.local/bin"])
    env = {"HOME": str(home), "PATH": path}

    script = judge("languages", "--install", "--missing", "toy", env=env, code=0).stdout
    said = subprocess.check_output(["sh", "-ec", script], env=env, text=True)
    assert f"--prefix {prefix} " in said
    assert said.endswith("-c conda-forge toy=2\n")
    assert os.listdir(home / ".local/bin") == ["toy"]
    assert not judge("languages", "--install", "--missing", "toy", env=env, code=0).stdout
    (toy,) = judge.json("languages", "toy", "--sandbox=require", env=env, code=0)["languages"]
    assert (toy["works"], toy["problem"], toy["version"]) == (True, None, "2.5")


def test_a_version_neither_hides_the_current_one_nor_is_taken_for_it(judge, tmp_path):
    old = {"program": ["{environment}/bin/toy"], "run": "{program} {source}", "smoke": "x"}
    add(judge, toy={}, old={**old, "packages": {"conda": ["toy=1"]}})
    env = stand_in(judge, "toy", "echo 2.0") | {"HOME": str(tmp_path / "home")}
    script = judge("languages", "--install", "--missing", "toy", "old", env=env, code=0).stdout
    assert script.endswith("/old --override-channels -c conda-forge toy=1\n")

    program = tmp_path / "home/.local/share/golf-judge/old/bin/toy"
    program.parent.mkdir(parents=True)
    program.write_text("#!/bin/sh\necho 1.0\n")
    program.chmod(0o755)
    found = judge.json("languages", "toy", "old", "--sandbox=off", env=env)["languages"]
    assert {each["name"]: each["version"] for each in found} == {"toy": "2.0", "old": "1.0"}


def test_a_checkout_gets_its_libraries_beside_the_judge(judge):
    libraries, clone, _ = judge("languages", "--install", "charcoal", code=0).stdout.splitlines()
    assert libraries == f"{sys.executable} -m pip install regex brotli"
    assert "git clone" in clone


@pytest.mark.parametrize(
    "language", [x for x in Languages() if x.installation.checkout_file], ids=lambda x: x.name
)
def test_a_checkout_gets_what_runs_it(language):
    assert (
        language.installation.is_written_in_python
        or {"apt", "brew"} <= language.installation.packages.keys()
    )


def test_a_language_is_installed_on_a_python_that_suits_it(judge):
    toy = {"packages": {"pipx": ["toy"]}}
    add(judge, old={**toy, "newest_python": "3.8"}, new={**toy, "newest_python": "3.99"})

    def commands(name, manager):
        return judge("languages", "--install", name, env=stand_in(judge, manager), code=0).stdout

    own = shlex.quote(os.path.realpath(sys.executable))
    assert commands("new", "pipx") == f"pipx install --python {own} toy\n"
    assert commands("old", "pipx") == "pipx install --python python3.8 --fetch-missing-python toy\n"
    create, install = commands("old", "micromamba").splitlines()
    assert create.endswith("-c conda-forge python=3.8")
    assert install.endswith("python-3.8/bin/python toy")
