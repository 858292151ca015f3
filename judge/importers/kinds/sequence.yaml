summary: the nth term, the first n terms, or all of them for ever
example: |-
  lambda n:n*-~n//2
case-file: |
  statement: |
    Give the triangular numbers: 0, 1, 3, 6, 10 and so on. n is at most 100.

  # Together, these let a solution give term n, counting from 0 or from 1, or
  # the first n terms, or take no input and give the terms for ever.
  sequence: true
  io: open

  input: {n: index}
  output: integer

  cases:
    - {input: [0], expected: 0}
    - {input: [1], expected: 1}
    - {input: [2], expected: 3}
    - {input: [3], expected: 6}
hooks-for: the indices to judge
hooks: |
  """The challenge's code."""

  from collections.abc import Iterator
  from random import Random

  from judge.authoring import Hooks, IllegalInput, Input

  LAST = 100


  def generate(rng: Random) -> Iterator[Input]:
      """There are so few indices that every one is judged."""
      return ((n,) for n in range(LAST + 1))


  def validate(n: int) -> None:
      if not 0 <= n <= LAST:
          raise IllegalInput(f"n must be from 0 to {LAST}")


  hooks = Hooks(generate=generate, cases=LAST + 1, validate=validate)
reference: |
  """The answer key. It answers the generated cases, so write it to be read."""


  def triangular(n: int) -> int:
      return sum(range(n + 1))
wrong:
  only-the-first-terms:
    why: Agrees with the sequence for four terms only.
    source: |
      lambda n: n * (n + 1) // 2 % 10
