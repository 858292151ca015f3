"""Grades a challenge with `random: true`, in which one input has several right answers."""

from judge.engine.plan import Selection
from judge.engine.replay import Diagnosis
from judge.engine.trial import Trial
from judge.engine.verdict import Reason
from judge.grading.cases import CaseGrader
from judge.grading.draws import check_randomness
from judge.grading.grader import JudgingOptions
from judge.grading.lotteries import lotteries


class RandomGrader(CaseGrader):
    may_vary = True

    def prepare(self, selection: Selection, options: JudgingOptions) -> None:
        plan = self.plan(selection)
        if self.challenge.hooks.answers:
            lotteries(plan)

    def confirm(self, trial: Trial) -> None:
        """This also fails every decoy, since none of them varies."""
        trial.fault, trial.remark = check_randomness(trial.examiner)
        trial.notes.faults += [trial.fault] if trial.fault else []

    def diagnose(self, trial: Trial) -> Diagnosis:
        """Another run would say nothing of this one, so there is no replay."""
        assert trial.fault
        note = "The expected answer is only one of the right ones, and a rerun draws afresh."
        return Diagnosis(trial.fault, note=note if trial.fault.reason is Reason.MISMATCH else "")
