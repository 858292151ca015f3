"""A program that is forked from its language's fork server must act as a real process does."""

import re

import pytest
from support import need

from judge.conventions.convention import Delivery, Way
from judge.execution.batch import open_batch
from judge.execution.facts import AbnormalExit, Call, Solution, Status
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.execution.sandbox import Sandbox
from judge.languages.registry import Languages
from judge.model.records import Limits

SHOWS_COMMAND = {
    "ruby": 'print File.read("/proc/self/cmdline")["fork_server"]',
    "php": '<?=strstr(file_get_contents("/proc/self/cmdline"),"fork_server");',
    "raku": 'print "/proc/self/cmdline".IO.slurp.comb(/fork_server/)',
}
AWKWARD = {
    "ruby": [
        "p $<.read,$.,$_,$*,$?,$~,$0,__FILE__,local_variables,caller,Object.constants.size",
        "p *$*,$*.map(&:encoding),$*.map(&:frozen?),STDIN.gets",
        "p Process.getpgrp==$$,IO.pipe.map(&:closed?),global_variables.size",
        "at_exit{p 1};END{p 2};BEGIN{p 3};exit 4",
        "p 1;abort'message'",
        "p 1\n1/0",
        "p(1",
        "f=->n{f[n+1]rescue n};p 1;def g;g;end;g",
        "p DATA.read;DATA.rewind\n__END__\ndata",
        "#" * 20_000 + "\np 1",
        "#!ruby -p\n$_.upcase!",
        "#coding:binary\np'é'.size",
        "Thread.new{p 1}.join;fork{p 2};Process.wait;puts`echo 3`",
        "srand 1;p rand 99",
        "File.write('f','a',mode:'a');p File.read'f'",
    ],
    "php": [
        "<?var_dump(fgets(STDIN),feof(STDIN),stream_get_contents(STDIN),feof(STDIN));",
        "<?print_r([$argv,$argc,$_SERVER['argv'],getopt('a'),__FILE__,debug_backtrace()]);",
        "<?print_r([array_keys($GLOBALS),get_defined_functions()['user'],error_get_last()]);",
        "<?var_dump(new stdClass,fn()=>1,file('php://stdin'),readline());",
        "<?register_shutdown_function(fn()=>print 1);class A{function __destruct(){echo 2;}}"
        "$a=new A;ob_start();echo 3;exit(4);",
        "<?function f(){1%0;}echo 1;f();",
        "<?echo(1;",
        "<?/*" + "x" * 20_000 + "*/echo 1;",
        "#!/usr/bin/php\ntext<?=$a;__halt_compiler();data",
        "<?srand(1);echo rand(),`echo 3`;",
    ],
    "raku": [
        "say lines,@*ARGS,$*PROGRAM,$*PROGRAM-NAME,$?FILE,$_,$/,$!,GLOBAL::.keys,$*IN.eof",
        "END say 1;BEGIN say 2;sub MAIN(*@a){say @a.map(*.WHAT);exit 3}",
        "print 1;sub f{die 'message'};f",
        "say (1",
        "our $n++;our sub f{state $s++};1+1;say $n,f,f,GLOBAL::.keys.sort",
        "constant x=$*IN.get;say x;1+1",
        "srand 1;say 99.rand",
        "say await start 1;run 'echo',2;say EVAL '3'",
    ],
}


def events(language, source, *, warm, way="stdin", flags=()):
    need(language)
    solution = Solution("a", source.encode(), Languages().named(language), flags)
    with (
        Runner(solution, Limits(), Host.of(Sandbox("auto"), {})) as runner,
        open_batch(runner, Call(Delivery(Way(way)), None, 12345, 20, warm)) as batch,
    ):
        found = list(batch.run([("oné", -2), ("", 4)]))
    # A stack overflows a few frames sooner or later.
    return [
        each._replace(message=re.sub(r"\d+ levels", "", each.message))
        if isinstance(each, AbnormalExit)
        else each
        for each in found
    ]


@pytest.mark.parametrize("language", AWKWARD)
def test_programs_are_forked(language):
    """Without this, a fork would agree with a real process by being one."""
    source = SHOWS_COMMAND[language]
    assert all(b"fork_server" in output for (output,) in events(language, source, warm=True))
    assert events(language, source, warm=False) == [[b""]] * 2


@pytest.mark.parametrize(
    ("language", "number"),
    [(language, number) for language, sources in AWKWARD.items() for number in range(len(sources))],
)
def test_a_fork_and_a_real_process_agree(language, number):
    source = AWKWARD[language][number]
    for way in ("stdin", "argv") if number < 2 else ("stdin",):
        forked = events(language, source, warm=True, way=way)
        assert len(forked) == 2
        assert forked == events(language, source, warm=False, way=way)


@pytest.mark.parametrize(
    ("language", "flags", "source"),
    [
        ("ruby", ("-p", "-l", "-rprime"), "$_=[$.,$_,7.prime?]*' '"),
        ("php", ("-R",), "echo$argn,1;"),
        ("raku", ("-p",), "$_ x=2"),
    ],
)
def test_flags_act_alike(language, flags, source):
    forked = events(language, source, warm=True, flags=flags)
    assert all(isinstance(each, list) and each[0] for each in forked)
    assert forked == events(language, source, warm=False, flags=flags)


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("ruby", "p rand"),
        ("ruby", "p''.hash"),
        ("php", "<?=rand();"),
        ("raku", "say rand"),
        ("raku", "say set(^20).keys"),
    ],
)
def test_what_differs_between_processes_differs_between_forks(language, source):
    first, second = events(language, source, warm=True)
    assert first != second


@pytest.mark.parametrize(
    "source",
    [
        "I,I,I,¹,",  # Input past its end
        "|",
        "¼¾,¯,Iˆ®,©X,5UY,6V",  # Every global
        "1 3λè²+",  # A recursion, whose terms are remembered by its code alone
    ],
)
def test_a_server_that_runs_cases_itself_agrees_with_a_real_process(source):
    served = events("05ab1e", source, warm=True)
    assert all(isinstance(each, list) and each[0] for each in served)
    assert served == events("05ab1e", source, warm=False)


def test_cases_share_a_server_unless_they_may_evaluate_elixir():
    def process_ids(source):
        return {output for (output,) in events("05ab1e", source, warm=True)}

    assert len(process_ids('"System.pid".E')) == 2
    assert len(process_ids('"System.pid""E."R.V')) == 1


@pytest.mark.parametrize(
    ("source", "limits", "status"),
    [
        ("6°F6°F", Limits(time=0.3), Status.TIMEOUT),
        ("'a3°×3°×400×g", Limits(memory=200 << 20), Status.MEMORY),
    ],
)
def test_a_server_that_runs_cases_itself_is_held_to_the_limits(source, limits, status):
    need("05ab1e")
    solution = Solution("a", source.encode(), Languages().named("05ab1e"))
    with (
        Runner(solution, limits, Host.of(Sandbox("auto"), {})) as runner,
        open_batch(runner, Call(Delivery(Way.STDIN), None, time=limits.time)) as batch,
    ):
        (ended,) = batch.run([(1,)])
    assert ended.status is status
