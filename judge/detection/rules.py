"""The rules that spare a convention its probe. Each reads only the log, and runs nothing."""

from judge.conventions.convention import Convention, Way
from judge.detection.log import Candidate, Fit, Log, Stage
from judge.engine.verdict import Reason
from judge.execution.facts import AbnormalExit

# Stop probing the freedoms after 40 short timeouts, and stop entirely after 3 full ones.
MOST_SHORT_TIMEOUTS, MOST_FULL_TIMEOUTS = 40, 3
TOO_MANY_TIMEOUTS = "too many probes have timed out"


def against_stage(log: Log, stage: Stage) -> str | None:
    """Why nothing more in this stage is worth a probe."""
    return next((why for why, applies in _STAGE_RULES.items() if applies(log, stage)), None)


def against_candidate(log: Log, candidate: Candidate) -> str | None:
    return next((why for why, applies in _CANDIDATE_RULES.items() if applies(log, candidate)), None)


def timeouts_left(log: Log, stage: Stage) -> float:
    """Every declared convention gets its short probe, however many have timed out."""
    if log.is_full_round:
        return MOST_FULL_TIMEOUTS - len(log.timeouts)
    return MOST_SHORT_TIMEOUTS - len(log.timeouts) if stage.is_free else float("inf")


def is_helper(log: Log) -> bool:
    """A helper may be right though the program around it is wrong, so it must not be judged."""
    outputs = (sum(isinstance(x, bytes) for x in fit.endings) for fit in log.programs.values())
    return log.source.may_be_helper and (log.printed_loading or max(outputs, default=0) > 1)


def _has_no_function(log: Log, stage: Stage) -> bool:
    return stage.is_function and log.function is not None and not log.function.found


def _has_only_helpers(log: Log, stage: Stage) -> bool:
    return stage.is_function and is_helper(log)


def _does_not_build(log: Log, stage: Stage) -> bool:
    faults = (fit.fault for fit in log.programs.values())
    return not stage.is_function and any(x and x.reason is Reason.NOT_COMPILED for x in faults)


def _one_ending(log: Log, stage: Stage) -> Fit | None:
    """A program's first fit, if it has done one and the same thing however its input arrived."""
    if stage.is_function or stage.is_first:
        return None
    fits = [fit for fit in log.programs.values() if not fit.is_cut_short]
    is_steady = len(frozenset().union(*(fit.endings for fit in fits))) == 1
    return fits[0] if is_steady else None


def _does_not_parse(log: Log, stage: Stage) -> bool:
    fit = _one_ending(log, stage)
    return bool(fit and fit.fault and fit.fault.is_compile_error)


def _crashes_at_once(log: Log, stage: Stage) -> bool:
    fit = _one_ending(log, stage) if stage.is_free else None
    if not (fit and fit.fault and fit.fault.reason is Reason.CRASH):
        return False
    if any(not isinstance(x, AbnormalExit) or x.is_quiet or x.output for x in fit.endings):
        return False
    # An error that is the same with standard input as without comes before any input is read.
    return any(convention.delivery.way is Way.ARGV for convention in log.programs)


def _is_only_a_function(log: Log, stage: Stage) -> bool:
    fit = _one_ending(log, stage)
    if not (fit and fit.is_silent and log.function and log.function.found):
        return False
    return stage.is_free or any(x.convention.is_function and x.right for x in log.fits.values())


def _does_not_flush(log: Log, stage: Stage) -> bool:
    reasons = {fit.fault.reason for fit in log.programs.values() if fit.fault}
    return bool(reasons & {Reason.NOT_FLUSHED, Reason.NO_LINE_END})


def _is_other_kind(log: Log, stage: Stage) -> bool:
    """A function that is mostly right may yet be part of a program that is wholly right."""
    if not log.leader or stage.is_function == log.leader.is_function:
        return False
    source = log.source
    may_be_program = not source.is_compiled and (source.may_read_input or log.printed_loading)
    return stage.is_function or not may_be_program


def _is_too_free(log: Log, stage: Stage) -> bool:
    return bool(log.leader and (stage.level or 0) > log.leader.nearby_level)


# Each rule is keyed by the reason that `--explain` prints.
_STAGE_RULES = {
    "the source has no function that loads": _has_no_function,
    "it works as a program, so its functions are only helpers": _has_only_helpers,
    "it does not build as a program": _does_not_build,
    "it does not parse as a program": _does_not_parse,
    "it gives one and the same error however its input arrives": _crashes_at_once,
    "it has a function, and prints nothing as a program": _is_only_a_function,
    "it never sends its answer in time": _does_not_flush,
    "it is right on most cases as the other kind, function or program": _is_other_kind,
    "it is right on most cases with far fewer freedoms": _is_too_free,
}


def miscounts(log: Log, candidate: Candidate) -> bool:
    function = log.function if candidate.is_function else None
    return bool(function and not all(map(function.takes, candidate.call_sizes)))


def stdin_start(convention: Convention) -> object:
    """Equal for conventions that differ only in what they put on standard input."""
    return convention.is_function and (convention.prints, convention.shape.typing)


def _ignores_stdin(log: Log, candidate: Candidate) -> bool:
    convention = candidate.convention
    first = log.first_on_stdin.get(stdin_start(convention)) if candidate.uses_stdin else None
    if not first or first.read_input or len(first.endings) > 1:
        return False
    # Its own output can still be read in other ways.
    return convention.invocation != first.convention.invocation


def _hangs_on_any_input(log: Log, candidate: Candidate) -> bool:
    """A program that cannot read its input does the same however that is given."""
    convention, first = candidate.convention, next(iter(log.programs.values()), None)
    if log.source.may_read_input or convention.is_function or not (first and first.fault):
        return False
    is_other = convention.invocation != first.convention.invocation
    return first.fault.is_timeout and is_other and convention.delivery.way is not Way.ENDLESS


def _is_far_from_leader(log: Log, candidate: Candidate) -> bool:
    if not log.leader:
        return False
    ours, theirs = candidate.convention, log.leader.convention
    shape, other = ours.shape, theirs.shape
    if ours.is_function != theirs.is_function:
        return shape != other._replace(typing="")
    changes = len({step.name for step in {*shape.steps} ^ {*other.steps}})
    changes += (shape.format != other.format) + (shape.typing != other.typing)
    return changes + (ours.delivery != theirs.delivery) > 1


def _is_called_otherwise(log: Log, candidate: Candidate) -> bool:
    """A function that is called in the wrong way is never right on most cases."""
    if not log.leader:
        return False
    ours, theirs = (x.convention.invocation for x in (candidate, log.leader))
    if not (ours.is_function and theirs.is_function):
        return False
    is_call = ours.shares_process or theirs.shares_process
    return ours.answer != theirs.answer or (is_call and ours.delivery != theirs.delivery)


def _needs_other_types(log: Log, candidate: Candidate) -> bool:
    is_built = log.source.is_compiled and candidate.is_function
    return bool(is_built and log.leader and candidate.kinds != log.leader.kinds)


_CANDIDATE_RULES = {
    "the function takes another number of arguments": miscounts,
    "it never reads standard input": _ignores_stdin,
    "it hangs, and has no code that reads input": _hangs_on_any_input,
    "it is right on most cases when it is called otherwise": _is_called_otherwise,
    "it is right on most cases with other types of arguments": _needs_other_types,
    "it is right on most cases under a distant convention": _is_far_from_leader,
}
