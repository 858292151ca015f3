"""One server, with a challenge or an author for each test."""

import json
from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from server_support import (
    DOUBLE,
    FAR_OFF,
    LONG,
    LONG_AGO,
    REFERENCE,
    SHORT,
    WRONG,
    git,
    serving,
    until,
    verdict,
)
from support import Judge, need, need_sandbox

HIDDEN = "  - {input: [71717], expected: 143434, hidden: true, name: quokka}\n"
MARKUP = "</textarea><script>alert(1)</script>"
# The judging of a source that holds `wait` goes on only once `cases/NAME.go` is there.
GATE = """\
import pathlib, time
from judge.authoring import Hooks

def check_source(source, language):
    for _ in range(1500 * ("wait" in source)):
        pathlib.Path(__file__).with_suffix(".waiting").touch()
        if pathlib.Path(__file__).with_suffix(".go").exists():
            break
        time.sleep(0.02)

hooks = Hooks(check_source=check_source)
"""
GUESS = """\
from judge.authoring import Hooks, IllegalMove, Outcome, Referee

def play(rng):
    for turn in (1, 2):
        if (move := (yield (turn,))) > 9:
            raise IllegalMove("too high")
    return Outcome(won=move == 7, points=move)

hooks = Hooks(referee=Referee(play, keys={"s": 7}), cases=4)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    need_sandbox()
    judge = Judge(tmp_path_factory.mktemp("served"))
    state = Path(judge.environment["XDG_STATE_HOME"])
    state.mkdir(mode=0o755)
    (state / "bystander").touch()
    peek = {"extensions": ["peek"], "run": ["sh", "{source}"], "mounts": [str(state)]}
    judge.write("judge.yaml", f"trim: true\nlanguages: {json.dumps({'peek': peek})}\n")
    judge.challenge("double", DOUBLE, reference=REFERENCE)
    judge.challenge("secret", DOUBLE + HIDDEN, reference=REFERENCE)
    git(judge, "init")
    with serving(judge) as served:
        yield served


def test_a_run_gives_the_report_and_the_text_of_the_command(server):
    reply = server.send("ann", "double/run", WRONG).json()
    server.judge.write("entry", WRONG)
    words = ("run", "double", "entry", "-l", "python")
    assert server.judge.json(*words).items() <= reply.items()
    assert server.judge(*words).stdout.startswith(reply["text"] + "\n  rerun")
    assert (reply["ok"], reply["results"][0]["sandbox"]) == (False, "bubblewrap")


def test_the_editor_offers_a_library_and_the_api_takes_it(server):
    need("python+numpy")
    assert '<option value="python+numpy">' in server.client.get("challenges/double.html").text
    source = "import numpy\nlambda n:numpy.sum([n,n])"
    assert verdict(server.send("ann", "double/run", source, language="python+numpy")) == "pass"


def test_a_post_is_counted_and_judged_and_so_is_own_input(server):
    post = f"# Python 3, 12 bytes\n\n    {SHORT}\n"
    assert server.send("ann", "double/count", post, language="").json()["bytes"] == 12
    assert verdict(server.send("ann", "double/run", post, language=None)) == "pass"
    assert server.send("ann", "double/count", "“Ƥ\n", language="jelly").json()["bytes"] == 2
    assert server.send("ann", "double/try", SHORT, input="21").json()["result"] == "42"


@pytest.mark.parametrize(
    ("path", "content", "status", "said"),
    [
        ("double/run", "{", 400, "JSON object"),
        ("double/run", "[" * 100_000, 400, "JSON object"),
        ("double/run", '{"language": "python"}', 400, "'code' must be text"),
        ("double/run", '{"language": "python", "code": "\\ud800"}', 400, "surrogate"),
        ("double/run", '{"language": "pyton", "code": ""}', 400, "Did you mean 'python'"),
        ("double/run", '{"language": "python", "code": "", "flags": [1]}', 400, "'flags'"),
        ("double/run", '{"language": "python", "code": "", "flags": "-c"}', 400, "-c"),
        ("double/run", '{"code": "no heading"}', 400, "post"),
        ("absent/run", '{"language": "python", "code": ""}', 404, "no challenge"),
        ("double/erase", "{}", 404, "submit"),
        ("double/submit", json.dumps({"code": "#" * 2_000_000}), 413, "256 KB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_told_why(server, path, content, status, said):
    response = server.post("ann", path, content=content)
    assert response.status_code == status
    assert said in response.json()["errors"][0]


@pytest.mark.parametrize("action", ["run", "submit", "try", "solve", "count", "play"])
def test_each_action_needs_a_token(server, action):
    for headers in ({}, {"Authorization": "Bearer"}, {"Authorization": "Bearer ../address"}):
        response = server.client.post(f"api/challenges/double/{action}", headers=headers, json={})
        assert response.status_code == 401


def test_a_new_link_replaces_the_old_and_no_token_is_kept_or_logged(server):
    assert server.invite("ivy") == f"{server.address}#{server.tokens['ivy']}"
    server.tokens["old"] = server.tokens["ivy"]
    server.invite("ivy")
    assert server.send("old", "double/count", "").status_code == 401
    assert server.send("ivy", "double/count", "").status_code == 200
    files = [path for path in server.log.parent.rglob("*") if path.is_file()]
    everything = b"".join(bytes(path) + path.read_bytes() for path in files)
    assert not [token for token in server.tokens.values() if token.encode() in everything]
    assert "author" not in git(server.judge, "status", "--porcelain", "-uall", "--ignored")
    assert "letter case" in server.judge("invite", "Ivy", code=2).stderr
    assert "cannot be" in server.judge("invite", "../ivy", code=2).stderr
    server.judge("invite", "ivy", "--revoke", code=0)
    assert server.send("ivy", "double/count", "").status_code == 401


@pytest.mark.parametrize(
    "headers", [{"Host": "example.invalid"}, {"Origin": "http://example.invalid"}]
)
def test_another_name_or_another_sites_page_is_refused(server, headers):
    assert server.client.get("", headers=headers).status_code == 403
    assert server.send("ann", "double/count", "", headers=headers).status_code == 403


def test_too_many_requests_a_minute_are_refused(server):
    statuses = [server.post("hasty", "double/count", content="").status_code for _ in range(601)]
    assert statuses == [400] * 600 + [429]


def test_the_sandbox_hides_the_tokens_even_in_a_folder_that_it_shows(server):
    listing = f"ls -R {server.judge.environment['XDG_STATE_HOME']}"
    printed = server.send("ann", "double/try", listing, language="peek").json()["printed"]
    assert "bystander" in printed
    assert "invitations" not in printed


def test_an_entry_is_stored_committed_and_ranked_as_its_tokens_author(server):
    judge = server.judge
    judge.write("staged.txt", "the host's own work")
    git(judge, "add", "staged.txt")
    assert server.send("ann", "double/submit", WRONG).json()["stored"] is None
    assert server.send("ann", "double/submit", SHORT + "\n").json()["rank"] == 1
    reply = server.send("bob", "double/submit", f"{SHORT}#{MARKUP}", author="ann").json()
    assert (reply["stored"], reply["rank"], reply["of"]) == ("solutions/double/bob.py", 2, 2)
    assert not server.send("ann", "double/submit", LONG).json()["ok"]
    assert git(judge, "show", "HEAD:solutions/double/ann.py") == SHORT
    last = git(judge, "show", "--format=%an", "--name-only").split()
    assert last == ["bob", "solutions/double/bob.py", "solutions/double/bob.py.yaml"]
    assert "<script>alert" not in server.page("double")
    source = server.client.get("sources/double/bob~py.txt")
    assert source.headers["content-type"].startswith("text/plain")
    assert source.headers["x-content-type-options"] == "nosniff"


def test_no_file_of_the_workspace_is_a_page(server):
    for path in ("cases/secret.yaml", "%2e%2e/server.log", "solutions/double/reference.py"):
        assert server.client.get(path).status_code == 404


# Each is right on the public cases, and then tells what it was given.
TELLING = {
    "returns": ("run", "lambda n:n*2if n<99else n", "wrong-answer"),
    "raises": ("submit", "lambda n:n*2if n<99else int('x%d'%n)", "runtime-error"),
    "passes": ("submit", "n=int(input());print(n*2,flush=True);n>99and int('x%d'%n)", "pass"),
}


@pytest.mark.parametrize("name", TELLING)
def test_an_entry_cannot_repeat_a_hidden_case(server, name):
    action, code, expected = TELLING[name]
    assert "71717" in server.judge("run", "secret", "-e", code, "-l", "python").stdout
    response = server.send("cy", f"secret/{action}", code)
    assert verdict(response) == expected
    shown = response.text + server.page("secret")
    assert not [secret for secret in ("71717", "143434", "quokka") if secret in shown]
    assert expected == "pass" or "a hidden case" in response.json()["text"]


def test_the_site_leaves_out_a_functions_name_which_the_entry_could_choose(server):
    server.judge.challenge("named", DOUBLE + HIDDEN)
    stored = server.send("cy", "named/submit", "def twice(n):return n*2").json()["stored"]
    record = server.judge.folder / f"{stored}.yaml"
    assert "function: twice" in record.read_text()
    record.write_text(record.read_text().replace("twice", "x71717"))
    assert "def twice" in server.page("named")
    assert "71717" not in server.page("named")


def test_a_public_failure_is_explained_by_a_run_that_met_no_hidden_case(server):
    server.judge.challenge("first", DOUBLE.replace("cases:\n", "cases:\n" + HIDDEN))
    response = server.send("cy", "first/run", "lambda n,s=[]:s.append(n)or s")
    assert response.json()["results"][0]["failure"]["input"] == [1]
    assert "71717" not in response.text


def test_a_shrunk_case_that_is_a_hidden_one_is_not_shown(server):
    hooks = (
        "from judge.authoring import Hooks\n"
        "hooks = Hooks(generate=lambda rng: [(99999,)], cases=1,"
        " shrink=lambda n: [(71717,)] * (n > 71717))\n"
    )
    server.judge.challenge("shrunk", DOUBLE + HIDDEN, hooks, REFERENCE)
    response = server.send("cy", "shrunk/run", TELLING["returns"][1])
    assert verdict(response) == "wrong-answer"
    assert "71717" not in response.text


def test_a_challenges_error_goes_to_the_host_alone(server):
    server.judge.challenge("broken", DOUBLE + HIDDEN, reference="lambda n: 2 * n * (n < 99)")
    response = server.send("cy", "broken/run", SHORT)
    assert (response.status_code, "143434" in response.text) == (500, False)
    assert "143434" in server.log.read_text()


def test_a_source_is_sealed_and_the_reference_absent_until_the_close(server):
    server.judge.challenge("sealed", f"closes: {FAR_OFF}\n{DOUBLE}", reference=REFERENCE)
    assert server.send("ann", "sealed/submit", LONG).json()["stored"]
    assert "identical" not in server.send("bob", "sealed/submit", LONG).text
    assert "n+n+0" not in server.page("sealed") + server.client.get("authors/ann.html").text
    assert server.client.get("sources/sealed/ann~py.txt").status_code == 404
    for name in ("sealed", "secret"):
        assert 'id="reference"' not in server.page(name)
        assert server.post("bob", f"{name}/solve", arguments=["4"]).status_code == 403
    server.judge.challenge("sealed", f"closes: {LONG_AGO}\n{DOUBLE}")
    assert 'id="reference"' in server.page("sealed")
    assert server.client.get("sources/sealed/ann~py.txt").text == LONG
    results = server.post("bob", "sealed/solve", arguments=["4"]).json()["results"]
    assert results == [{"name": "answer", "value": "8"}]


def test_the_reference_is_sandboxed_since_its_input_is_a_guests(server):
    case_file = "input: {sum: text}\noutput: integer\ncases: [{input: [1+1], expected: 2}]\n"
    server.judge.challenge("sums", case_file, reference="lambda text: eval(text)")
    looking = f"+__import__('os').path.exists({str(server.judge.folder / 'judge.yaml')!r})"
    assert (
        server.post("ann", "sums/solve", arguments=[looking]).json()["results"][0]["value"] == "0"
    )


def test_an_unopened_challenge_shows_only_its_title_and_date(server):
    case_file = DOUBLE.replace("Give twice", "Quokka").replace("[5]", "[31313]")
    server.judge.challenge("later", f"opens: {FAR_OFF}\n{case_file}", reference=REFERENCE)
    page = server.page("later")
    assert not [each for each in ("Quokka", "31313", 'id="editor"') if each in page]
    for action in ("run", "submit", "try", "solve", "count", "play"):
        response = server.send("ann", f"later/{action}", SHORT, arguments=["1"])
        assert (response.status_code, "2999-01-01" in response.text) == (403, True)


@pytest.mark.slow
def test_an_entry_that_waits_past_the_close_is_in_time_and_holds_up_nobody(server):
    judge = server.judge
    judge.challenge("gated", DOUBLE, GATE)
    for author in ("dee", "eve"):
        server.invite(author)
    with ThreadPoolExecutor(6) as pool:
        try:
            pool.submit(server.send, "dee", "gated/run", SHORT + "#wait")
            until((judge.folder / "cases/gated.waiting").exists)
            queued = [pool.submit(server.send, "dee", "gated/submit", LONG) for _ in range(4)]
            assert next(as_completed(queued)).result().status_code == 429
            closes = datetime.now(UTC)
            judge.challenge("gated", f"closes: {closes.isoformat()}\n{DOUBLE}")
            # Git's dates are in whole seconds.
            opens = (closes + timedelta(seconds=1)).replace(microsecond=0)
            judge.challenge("next", f"opens: {opens.isoformat()}\n{DOUBLE}")
            until(lambda: datetime.now(UTC) > opens)
            server.page("gated")
            to_the_next = pool.submit(server.send, "eve", "next/submit", SHORT)
            late = server.send("eve", "gated/submit", SHORT).json()
        finally:
            judge.write("cases/gated.go", "")
    assert late["stored"] == "solutions/gated/late/eve.py"
    assert sorted(each.result().status_code for each in queued) == [200, 200, 200, 429]
    assert to_the_next.result().json()["rank"] == 1
    (ranking,) = judge.json("board", "gated")["challenges"]
    assert [entry["author"] for entry in ranking["overall"]] == ["dee"]


@pytest.mark.slow
def test_judging_a_stored_entry_again_holds_up_no_other_submission(server):
    judge = server.judge
    judge.challenge("held", DOUBLE, GATE)
    go = judge.write("cases/held.go", "")
    assert server.send("dee", "held/submit", SHORT + "#wait").json()["stored"]
    go.unlink()
    (judge.folder / "cases/held.waiting").unlink()
    with ThreadPoolExecutor() as pool:
        longer = pool.submit(server.send, "dee", "held/submit", LONG + "+0+0")
        until((judge.folder / "cases/held.waiting").exists)
        assert server.send("eve", "held/submit", SHORT).json()["stored"]
        assert not longer.done()
        go.touch()
    assert "still passes" in longer.result().text


def test_a_game_is_kept_between_moves_and_a_win_is_committed(server):
    server.judge.challenge("guess", "input: {turn: integer}\noutput: integer\n", GUESS)

    def play(author="ann", **form):
        return server.post(author, "guess/play", **form).json()

    assert play()["moves"] == [{"key": "s", "move": "7"}]
    assert play(move="12")["remark"] == "Try again: too high."
    assert play(move="3")["picture"] == play()["picture"] == "turn: 2"
    assert play("bob")["picture"] == "turn: 1"
    assert play(move="s")["remark"].endswith("Number 1 in the hall of fame, as ann.")
    assert git(server.judge, "ls-files", "games").startswith("games/guess/ann.")
    assert server.post("ann", "guess/play", options=["../x"]).status_code == 400
