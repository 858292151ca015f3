"""Looks for a freedom that a failed solution may have counted on. It only ever gives a hint."""

import itertools

from judge.conventions import luck
from judge.conventions.candidates import Candidates
from judge.conventions.convention import Convention
from judge.engine.plan import Chunk
from judge.engine.subject import Subject
from judge.search.fitting import Fitter
from judge.search.probe import Prober
from judge.search.proposals import Proposer

_CASES = 40
_MOST_TRIED = 6
_SECONDS = 0.1


def freedom_that_fits(
    subject: Subject, candidates: Candidates, earlier: Proposer
) -> Convention | None:
    """`candidates` are those of `io: open`, and `earlier` has the probes that were made without."""
    inputs, expected = subject.plan.opening
    cases = Chunk(0, inputs[:_CASES], expected[:_CASES])
    prober, fitter = Prober(subject, cases), Fitter(subject, candidates, cases)
    proposer = Proposer(subject, candidates, earlier.prober, most_freedoms=2)
    free = (x for x in proposer.fitting(_SECONDS) if luck.freedoms(x, candidates.challenge.rule))
    for convention in itertools.islice(free, _MOST_TRIED):
        prober.run([convention], _SECONDS)
        probe = prober.known(convention)
        if probe and not fitter.fit(convention, probe).fault:
            return convention
    return None
