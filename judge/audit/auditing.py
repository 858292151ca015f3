"""`audit` takes one challenge from its cases to what is wrong with them."""

import contextlib
import copy
import dataclasses

from judge.audit import originals, weaknesses
from judge.audit.confirming import confirm
from judge.audit.exploring import Explorer, Sample
from judge.audit.findings import AuditFindings
from judge.audit.hunting import Haul, Hunt
from judge.audit.originals import ENTRY, LONGEST_SOURCE, TABLE, Original
from judge.audit.tracing import Tracer
from judge.challenge.challenge import Challenge
from judge.engine.outcomes import ENOUGH
from judge.engine.parallel import Progress, map_all
from judge.engine.plan import Plan, Selection
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.judging import judge, screen
from judge.model.errors import ConventionError, JudgeError, MissingLanguage
from judge.model.records import Case, Pins
from judge.model.values import spell
from judge.variants.budget import Budget
from judge.workspace.settings import Workspace

# Each step's share of the time that is left when it starts.
_EXPLORING, _GROWING = 0.3, 0.15
_MOST_SHARERS = 2


def audit(
    challenge: Challenge,
    workspace: Workspace,
    host: Host,
    *,
    seconds: float,
    seed: int,
    progress: Progress | None = None,
) -> AuditFindings:
    _require_auditable(challenge)
    with contextlib.closing(Plan(_unrestricted(challenge), Selection(), host)) as plan:
        return _Audit(plan, workspace, host, seed, progress).run(Budget(seconds))


def _require_auditable(challenge: Challenge) -> None:
    file, why = challenge.file, ""
    advice = (
        f"Put the mistakes that you expect in solutions/{challenge.name}/wrong/, and `judge check`"
        " shows that they are caught."
    )
    if challenge.hooks.referee:
        why = "is interactive, so it has games and no cases"
    elif file.is_quine:
        why = "is a quine, whose one answer is the source itself"
    elif file.is_random:
        why = "has `random: true`, so no single input can prove a solution wrong"
    elif not file.arguments:
        why = "takes no input, so there is no other case to find"
    if why:
        raise JudgeError(f"{challenge.name} cannot be audited: it {why}. {advice}")
    if not challenge.reference:
        raise JudgeError(
            f"Nothing could be tried: {challenge.name} has no reference to answer a new input."
            f" Write solutions/{challenge.name}/reference.py, or compare two answers with"
            " `judge run --like`."
        )


def _unrestricted(challenge: Challenge) -> Challenge:
    """The challenge without its rules on source text, which the reference need not follow."""
    copied = copy.copy(challenge)
    requires = Pins(output=challenge.file.requires.output)
    copied.file = challenge.file._replace(
        requires=requires, requires_json=False, languages=(), forbid=""
    )
    copied.hooks = dataclasses.replace(challenge.hooks, check_source=None)
    return copied


class _Audit:
    """One audit. It runs once, and fills in its findings step by step."""

    def __init__(
        self, plan: Plan, workspace: Workspace, host: Host, seed: int, progress: Progress | None
    ) -> None:
        self.plan, self.challenge = plan, plan.challenge
        self.workspace, self.host, self.progress = workspace, host, progress
        coverage = plan.coverage(len(plan.opening[0]))
        self.findings = AuditFindings(self.challenge.name, coverage, seed)
        self.notes = self.findings.notes
        self.haul = Haul()
        self.missing_languages: set[str] = set()
        self.cut_short: list[str] = []

    def run(self, budget: Budget) -> AuditFindings:
        reference = self._reference()
        queue = [*filter(None, [reference])]
        queue += originals.stored(self.challenge, self.workspace, self.notes)
        with contextlib.ExitStack() as stack:
            tracer = None
            if reference:
                solution, pins, _ = reference
                tracer = Tracer(solution, pins.function, self.challenge.limits, self.host)
                stack.callback(tracer.close)
            sources = [original.solution.text[:LONGEST_SOURCE] for original in queue]
            explorer = Explorer(self.plan, tracer, sources, self.findings.seed)
            wanted = self._explore(explorer, tracer, budget)
            self.haul.leads = {sample: [] for sample in wanted}
            self._hunt_all([*self._table(explorer), *queue], explorer, budget)
        shown = self._confirm()
        self.findings.cases = [
            Case(sample.input, sample.answer, hidden=True)
            for sample in dict.fromkeys([*wanted, *shown])
            if sample not in self.haul.too_slow
        ]
        self.findings.inputs = len(explorer.found)
        self._explain_limits(explorer)
        return self.findings

    def _reference(self) -> Original | None:
        path = self.challenge.reference
        assert path
        name = f"solutions/{self.challenge.name}/{path.name}"
        original = originals.plain_function(self.challenge, name, path.read_bytes(), self.workspace)
        return self._passing(original, self.host)

    def _passing(self, original: Original, host: Host) -> Original | None:
        """The original with the convention that was detected, or None if it does not pass."""
        solution, pins, kind = original
        try:
            result = judge(self.plan, solution, pins, host, JudgingOptions())
        except MissingLanguage:
            self.missing_languages.add(solution.language.name)
            return None
        except ConventionError as error:
            self.notes.append(f"{solution.name} is left out. {error}")
            return None
        if result.failure and kind == ENTRY:
            why = result.failure.message.strip().split("\n")[0] or result.failure.reason
            self.notes.append(
                f"{solution.name} is left out, as it fails the default run as a solution"
                f" ({result.verdict}: {why:.200})."
            )
        return original._replace(pins=result.convention) if result.passed else None

    def _explore(self, explorer: Explorer, tracer: Tracer | None, budget: Budget) -> list[Sample]:
        """Finds new inputs. Returns those to add as cases, whatever the changed sources show."""
        explorer.explore(exploring := budget.part(_EXPLORING))
        growing = budget.part(_GROWING)
        self.findings.outcomes, wanted = weaknesses.of_outcomes(self.plan, explorer, growing)
        wanted += weaknesses.past_a_table(explorer, wanted, growing)
        branches = weaknesses.of_branches(tracer, explorer) if tracer and explorer.is_traced else []
        for branch, taker in branches:
            self.findings.branches.append(branch)
            wanted += [taker] if taker else []
        self.cut_short += ["the search for inputs"] if exploring.has_cut or growing.has_cut else []
        return wanted

    def _table(self, explorer: Explorer) -> list[Original]:
        """A look-up table of the default run, if it is small. A large one can pass any cases."""
        table, source = originals.table(explorer.default)
        self.findings.table = table
        if table.rows >= ENOUGH or not explorer.found:
            return []
        name = f"a table of {table.rows} input{'s' * (table.rows != 1)}"
        return [originals.plain_function(self.challenge, name, source, self.workspace, TABLE)]

    def _hunt_all(self, queue: list[Original], explorer: Explorer, budget: Budget) -> None:
        for done, original in enumerate(queue):
            if self.progress:
                self.progress(done, len(queue))
            entries = sum(each.kind == ENTRY for each in queue[done:])
            share = budget.part(1 / max(1, min(_MOST_SHARERS, entries)))
            untried = self.haul.untried
            if not share.is_spent():
                with share.enforced(self.host) as host:
                    self._hunt(original, explorer, host, share)
            if share.has_cut or self.haul.untried > untried:
                self.cut_short.append(original.solution.name.rpartition("/")[2])

    def _hunt(self, unjudged: Original, explorer: Explorer, host: Host, budget: Budget) -> None:
        if not (original := self._passing(unjudged, host)):
            return
        solution, pins, kind = original
        with (
            screen(self.plan, solution, pins, host) as opened,
            contextlib.closing(Hunt(original, opened, explorer, self.haul, host.jobs)) as hunt,
        ):
            if not original.is_reference:
                hunt.try_original(budget.part(0.2) if kind == ENTRY else budget)
            if hunt.is_wrong or kind == TABLE:
                return
            if kind != ENTRY:
                self.notes.append(
                    f"{solution.name} passes the default run, and no input was found that it fails."
                )
            elif len(solution.source) > LONGEST_SOURCE:
                self.notes.append(
                    f"{solution.name} is not changed, as it is over {LONGEST_SOURCE:,} bytes."
                )
            else:
                self.findings.solutions.append(solution.name)
                hunt.try_changes(originals.suspects(original, self.challenge, explorer.rng), budget)

    def _confirm(self) -> list[Sample]:
        """Confirms leads with the full judge, with no time limit. Returns the inputs that show
        holes."""
        findings, haul, shown = self.findings, self.haul, []
        findings.caught, findings.untried = haul.caught, haul.untried
        findings.undecided = haul.undecided
        for sample in haul.too_slow & haul.leads.keys():
            findings.undecided += [lead.suspect for lead in haul.leads.pop(sample)]
        samples = [sample for sample, leads in haul.leads.items() if leads]
        confirmed = map_all(
            lambda x: confirm(x, haul.leads[x], self.plan, self.host),
            samples,
            self.host,
            self.progress,
        )
        for sample, confirmations in zip(samples, confirmed, strict=True):
            for hole, caught, undecided in confirmations:
                findings.caught += caught
                findings.undecided += undecided
                findings.holes += [hole] if hole else []
                shown += [sample] if hole else []
        findings.holes.sort(key=lambda hole: (hole.suspect.line is not None, -hole.alike))
        order = {name: at for at, name in enumerate(findings.solutions)}
        findings.undecided.sort(key=lambda x: (order.get(x.solution, -1), x.line or 0, x.source))
        return shown

    def _explain_limits(self, explorer: Explorer) -> None:
        name, notes = self.challenge.name, self.notes
        if not explorer.may_invent:
            notes.append(
                "No input was invented, as nothing says which are legal."
                f" Give cases/{name}.py a validator: `Hooks(validate=...)`."
            )
        if not explorer.is_traced:
            notes.append("The reference's branches could not be followed.")
        notes += explorer.notes.values()
        if slow := min(self.haul.too_slow, key=lambda x: (x.size, repr(x.input)), default=None):
            notes.append(
                f"A stored solution goes over a limit on {spell(slow.input):.200}, which is legal."
                " No such input is made a case."
            )
        if missing := " ".join(sorted(self.missing_languages)):
            notes.append(f"Some entries are left out. See: judge languages --install {missing}")
        if self.cut_short:
            notes.append(f"Time ran out for {', '.join(self.cut_short)}. Raise --seconds.")
