"""The rules, the order of the stages and the choice of the closest failure. Nothing is run."""

import pytest

from judge.conventions import luck, spelling
from judge.conventions.convention import Convention
from judge.detection import rules, stages
from judge.detection.closeness import Closeness
from judge.detection.log import Candidate, Fit, Log, Source, Stage, closest_failure
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import AbnormalExit, FailedLoad, Function, Status
from judge.model.records import Pins, Verdict
from judge.model.types import Exact, Truthy

WRONG = Fault(Verdict.WRONG_ANSWER, Reason.MISMATCH)
CRASH = Fault(Verdict.RUNTIME_ERROR, Reason.CRASH)
FREE_FUNCTIONS = Stage("free functions", is_function=True, level=1, is_first=False)
FREE_PROGRAMS = Stage("free programs", is_function=False, level=1, is_first=False)


def convention(way="function", shape="default", result=None):
    is_function = "called" in way or way in ("function", "curried")
    result = result or ("return" if is_function else "print")
    pinned = spelling.parse(Pins(way, shape, None, None, result), ["default", "list"])
    return Convention(pinned.shape, pinned.delivery, pinned.answer)


def fit(*words, fault=WRONG, closeness=Closeness.ANSWER, **fields):
    chosen = convention(*words)
    return Fit(chosen, fault, closeness, freedoms=luck.freedoms(chosen, Exact("text")), **fields)


def log_of(*fits, **source):
    log = Log(Source(**source))
    for each in fits:
        log.record(each)
    return log


def is_ruled_out(log, *words, **fields):
    return bool(rules.against_candidate(log, Candidate(convention(*words), **fields)))


@pytest.mark.parametrize(
    ("looks_like_function", "printed_loading", "order"),
    [(True, False, "FfPPp"), (True, True, "FPPpf"), (False, False, "PPpFf")],
)
def test_the_likelier_kind_comes_first(looks_like_function, printed_loading, order):
    log = log_of(looks_like_function=looks_like_function)
    log.printed_loading = printed_loading
    found = stages.in_order(log, range(1), range(1))
    assert "".join("PFpf"[x.is_function + 2 * x.is_free] for x in found) == order


def test_a_hang_rules_out_other_programs_only_if_the_source_cannot_read_input():
    hung = fit("stdin", fault=Fault(Verdict.TIMEOUT, Reason.TIME))
    assert is_ruled_out(log_of(hung, may_read_input=False), "argv")
    assert not is_ruled_out(log_of(hung, may_read_input=False), "stdin")
    assert not is_ruled_out(log_of(hung, may_read_input=False), "endless")
    assert not is_ruled_out(log_of(hung, may_read_input=False), "function")
    assert not is_ruled_out(log_of(hung), "argv")
    assert not is_ruled_out(log_of(fit("stdin"), may_read_input=False), "argv")


def test_a_function_is_not_called_with_another_number_of_arguments():
    log = log_of()
    log.note_load(Function(True, "f", (), (2, 3)), None, printed=False)
    assert not is_ruled_out(log, call_sizes=frozenset({2, 3}))
    assert is_ruled_out(log, call_sizes=frozenset({1, 2}))
    assert not is_ruled_out(log, "stdin", call_sizes=frozenset({0}))


@pytest.mark.parametrize(
    ("is_compiled", "status", "goes_on"),
    [
        (False, Status.EXITED, False),
        (True, Status.UNBUILT, True),
        (True, Status.NO_FUNCTION, False),
    ],
)
def test_only_a_compiled_function_may_load_in_another_way(is_compiled, status, goes_on):
    log = log_of(is_compiled=is_compiled)
    log.note_load(Function(), FailedLoad(status), printed=False)
    assert (rules.against_stage(log, stages.FUNCTIONS) is None) == goes_on


@pytest.mark.parametrize("may_be_helper", [True, False])
def test_the_function_of_a_working_program_is_a_helper(may_be_helper):
    log = log_of(fit("argv", endings=frozenset({b"1", b"2"})), may_be_helper=may_be_helper)
    assert bool(rules.against_stage(log, stages.FUNCTIONS)) == may_be_helper


@pytest.mark.parametrize(
    ("read_input", "endings", "is_out"),
    [(False, {b"1"}, True), (True, {b"1"}, False), (False, {b"1", b"2"}, False)],
)
def test_input_that_is_never_read_is_not_sent_again(read_input, endings, is_out):
    log, first = log_of(), fit("stdin", read_input=read_input, endings=frozenset(endings))
    log.first_on_stdin[rules.stdin_start(first.convention)] = first
    assert is_ruled_out(log, "json", uses_stdin=True) == is_out
    assert not is_ruled_out(log, "stdin", uses_stdin=True)
    assert not is_ruled_out(log, "argv")
    assert not is_ruled_out(log, "json+called", uses_stdin=True)


def test_a_short_timeout_says_nothing_of_the_input_once_there_is_more_time():
    log = log_of()
    first = fit("stdin", read_input=False, is_cut_short=True)
    log.first_on_stdin[rules.stdin_start(first.convention)] = first
    log.begin_round(3, is_full=True)
    assert not is_ruled_out(log, "json", uses_stdin=True)


@pytest.mark.parametrize(("other", "is_out"), [("same", True), ("another", False)])
def test_one_error_however_the_input_arrives_rules_out_the_freedoms(other, is_out):
    log = log_of(
        *(
            fit(way, fault=CRASH, endings=frozenset({AbnormalExit(Status.EXITED, 0, message)}))
            for way, message in (("stdin", "same"), ("argv", other))
        )
    )
    assert bool(rules.against_stage(log, FREE_PROGRAMS)) == is_out
    assert not rules.against_stage(log, stages.OTHER_PROGRAMS)


@pytest.mark.parametrize(
    ("words", "is_out"),
    [
        (("function", "default+chars", "return+text"), False),
        (("function", "default+chars+bigint"), False),
        (("function", "default+chars+order:2,1"), False),
        (("function", "default"), False),
        (("stdin", "default+chars"), False),
        (("function", "default+order:2,1"), True),
        (("curried", "default+chars"), True),
        (("function", "default+chars", "mutate"), True),
        (("stdin", "default"), True),
    ],
)
def test_a_leader_leaves_only_its_neighbours(words, is_out):
    log = log_of()
    assert not is_ruled_out(log, *words)
    log.leader = Candidate(convention("function", "default+chars"))
    assert is_ruled_out(log, *words) == is_out


@pytest.mark.parametrize(
    ("source", "is_out"),
    [({}, False), ({"may_read_input": False}, True), ({"is_compiled": True}, True)],
)
def test_a_leading_function_may_be_part_of_a_program(source, is_out):
    log = log_of(**source)
    log.leader = Candidate(convention())
    assert bool(rules.against_stage(log, stages.PROGRAMS)) == is_out


def test_timeouts_end_the_freedoms_first_and_then_everything():
    log = log_of()
    log.timeouts.update(range(rules.MOST_SHORT_TIMEOUTS))
    assert rules.timeouts_left(log, FREE_FUNCTIONS) == 0 < rules.timeouts_left(log, stages.PROGRAMS)
    log.begin_round(3, is_full=True)
    assert rules.timeouts_left(log, stages.PROGRAMS) == rules.MOST_FULL_TIMEOUTS


@pytest.mark.parametrize(
    ("closest", "other"),
    [
        (fit("function", "default+chars", right=7), fit(right=2)),
        (fit(right=7), fit("function", "default+chars", right=7)),
        (fit("json", right=3, reached=2), fit("stdin", right=3)),
        (fit(closeness=Closeness.CRASH), fit("function", "default+chars")),
        (fit(), fit("function", "default+chars+order:2,1", right=1)),
        (fit("function", "default+chars"), fit("stdin", closeness=Closeness.SILENT_PROGRAM)),
        (fit("argv"), fit("stdin", closeness=Closeness.CRASH)),
        (fit("argv", closeness=Closeness.NOT_BUILT), fit("stdin", is_cut_short=True)),
    ],
)
def test_the_closest_failure(closest, other):
    assert closest_failure(log_of(other, closest)) == closest


def test_of_equal_failures_the_likelier_is_reported():
    assert closest_failure(log_of(fit("stdin"), fit("json"))) == fit("stdin")


def test_a_few_truth_values_convince_of_nothing():
    def convinces(rule, answers, rivals=1):
        return luck.is_convincing(convention(), rule, answers, wrong=1, rivals=rivals)

    assert convinces(Exact("integer"), [120, 720, 5040])
    assert not convinces(Truthy(), [True, False] * 2)
    assert convinces(Truthy(), [True, False] * 6)
    assert not convinces(Truthy(), [True, False] * 6, rivals=100)


def test_meeting_a_rare_bug_later_does_not_make_a_freedom_the_closest():
    plain = fit(right=100, reached=100)
    swapped = fit("function", "default+order:2,1", right=300, reached=300)
    assert closest_failure(log_of(plain, swapped)) == plain


@pytest.mark.parametrize(("has_function", "way"), [(False, "stdin"), (True, "argv")])
def test_a_program_that_forgets_to_print_is_told_so(has_function, way):
    silent = fit("stdin", closeness=Closeness.SILENT_PROGRAM)
    log = log_of(silent, fit("argv", fault=CRASH, closeness=Closeness.MISREAD_INPUT))
    log.function = Function(found=has_function)
    assert closest_failure(log).convention == convention(way)
