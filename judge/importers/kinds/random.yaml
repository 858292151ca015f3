summary: one input has many right answers, and each must turn up
example: |-
  from random import*;f=lambda l:sample(l,len(l))
case-file: |
  statement: |
    Shuffle a list of 1 to 6 integers. Every order must be possible.

  # The hook `answers` lists what is right. A solution is run again and again on
  # some inputs, until every answer has turned up. Add `uniform: true` if the
  # answers must be equally likely.
  random: true

  io: open
  input: {items: [integer]}
  output: [integer]

  # `expected` is any one right answer. Keep these small: 4 items have 24 orders.
  cases:
    - {input: [[1, 2]], expected: [2, 1]}
    - {input: [[7, 7, 9]], expected: [7, 9, 7]}
    - {input: [[3, 1, 4, 2]], expected: [4, 3, 2, 1]}
hooks-for: the generator and the possible answers
hooks: |
  """The challenge's code."""

  import itertools
  from collections.abc import Iterator
  from random import Random

  from judge.authoring import Hooks, Input


  def generate(rng: Random) -> Iterator[Input]:
      yield ([5],)
      while True:
          yield ([rng.randint(0, 99) for _ in range(rng.randint(5, 6))],)


  def answers(items: list[int]) -> Iterator[list[int]]:
      """Every right answer. Repeats do no harm."""
      return map(list, itertools.permutations(items))


  hooks = Hooks(generate=generate, cases=20, answers=answers)
reference: |
  """The answer key. Any one right answer will do."""


  def shuffled(items: list[int]) -> list[int]:
      return items[::-1]
wrong:
  never-shuffles:
    why: Always gives the same order.
    source: |
      lambda items: items
  only-rotates:
    why: Gives only some of the orders.
    source: |
      from random import randrange
      def rotated(items):
          cut = randrange(len(items))
          return items[cut:] + items[:cut]
