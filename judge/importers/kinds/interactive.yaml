summary: a referee talks with the solution, turn by turn
example: |-
  lambda a,b:a+b>>1
case-file: |
  statement: |
    Guess the referee's number, from 1 to 100, in at most 7 tries. Each turn
    you are told the lowest and the highest that it can still be, and answer
    with a guess. A game is worth a point for each try that is left.

  # What a solution gets each turn, and the type of its move. There are no
  # cases: the referee in the challenge's code deals the games.
  input: {lowest: integer, highest: integer}
  output: integer
hooks-for: the referee
hooks: |
  """The challenge's code."""

  from collections.abc import Generator
  from random import Random

  from judge.authoring import Hooks, IllegalMove, Input, Outcome, Referee

  TRIES = 7


  def play(rng: Random) -> Generator[Input, int, Outcome]:
      """One game. The solution sees only what is yielded."""
      secret, lowest, highest = rng.randint(1, 100), 1, 100
      for left in reversed(range(TRIES)):
          guess = yield lowest, highest
          if not 1 <= guess <= 100:
              raise IllegalMove(f"{guess} is not from 1 to 100")
          if guess == secret:
              return Outcome(won=True, points=left)
          if guess < secret:
              lowest = max(lowest, guess + 1)
          else:
              highest = min(highest, guess - 1)
      return Outcome(won=False, points=0, remark=f"the number was {secret}")


  # `cases` is the number of games, and `must_win` the share of them to be won.
  hooks = Hooks(referee=Referee(play, must_win=1), cases=300)
reference: |
  """A solution that shows that the challenge can be met."""


  def guess(lowest: int, highest: int) -> int:
      return (lowest + highest) // 2
wrong:
  counts-up:
    why: Rules out only one number a turn.
    source: |
      lambda lowest, highest: lowest
  halves-the-width:
    why: Forgets to add the lowest.
    source: |
      lambda lowest, highest: (highest - lowest) // 2
