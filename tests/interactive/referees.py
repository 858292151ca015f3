"""Small interactive challenges."""

# Three subtractions, the last two of which depend on the answers before them.
QUIZ = "input: {a: integer, b: integer}\noutput: integer\n"
QUIZ_HOOKS = """\
from judge.authoring import Hooks, IllegalMove, Outcome, Referee

def play(rng):
    a = rng.randint(100, 999)
    for _ in range(3):
        b = rng.randint(1, 99)
        answer = yield a, b
        if answer != a - b:
            raise IllegalMove(f"{a} - {b} is not {answer}")
        a = answer
    return Outcome(True)

hooks = Hooks(referee=Referee(play), cases=8)
"""
# A die is shown, and the move is added to it. That sum is the points, and wins if it is over 6.
DICE = "input: {die: integer}\noutput: integer\n"
DICE_HOOKS = """\
from judge.authoring import Hooks, IllegalMove, Outcome, Referee

def play(rng):
    die = rng.randint(1, 6)
    move = yield (die,)
    if not 0 <= move <= 99:
        raise IllegalMove("play 0 to 99")
    return Outcome(die + move > 6, die + move)

hooks = Hooks(referee=Referee(play, must_win=0.5), cases=80)
"""


def in_workspace(judge, name="quiz", case_file=QUIZ, hooks=QUIZ_HOOKS):
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge(name, case_file, hooks)
    return judge
