summary: arguments in, one right answer out
example: |-
  lambda l:max(l)-min(l)
case-file: |
  statement: |
    Given a list of 1 to 20 integers, each from -99 to 99, give the largest
    minus the smallest.

  # Grants the usual freedoms: arguments in any order, text as characters, and
  # so on. Without this line, only the declared form is taken.
  io: open

  # Each argument with its type: integer, index, number, text, boolean, any, a
  # list such as [integer], or a map such as {text: integer}.
  input: {numbers: [integer]}

  # A type, or a rule such as truthy, {one-of: [win, lose, draw], sign: true}
  # or {type: number, tolerance: 1e-6}.
  output: integer

  # The published cases. `input` lists the arguments, or gives them by name.
  cases:
    - {input: [[3, 1, 4]], expected: 3}
    - {input: [[10, 2, 7, 7]], expected: 8}
    - {name: one number, input: {numbers: [5]}, expected: 0}
hooks-for: the generator and the rules of legal input
hooks: |
  """The challenge's code. Every hook is optional, and so is this file."""

  from collections.abc import Iterator
  from random import Random

  from judge.authoring import Hooks, IllegalInput, Input


  def generate(rng: Random) -> Iterator[Input]:
      """Yields tuples of arguments, which the reference answers. Use no randomness but `rng`."""
      # Boundaries come first, so that even a short run has them.
      yield ([-99, 99],)
      yield ([-7, -3],)
      yield ([0] * 20,)
      while True:
          yield ([rng.randint(-99, 99) for _ in range(rng.randint(1, 20))],)


  def validate(numbers: list[int]) -> None:
      """Refuses illegal input to `judge solve`, and keeps a shrunk counterexample legal."""
      if not 1 <= len(numbers) <= 20:
          raise IllegalInput(f"there must be 1 to 20 numbers, not {len(numbers)}")
      if max(map(abs, numbers)) > 99:
          raise IllegalInput("each number must be from -99 to 99")


  def explain(numbers: list[int]) -> str:
      """Shown beside a failure, and by `judge solve --explain`."""
      return f"The largest is {max(numbers)}, and the smallest is {min(numbers)}."


  hooks = Hooks(generate=generate, cases=100, validate=validate, explain=explain)
reference: |
  """The answer key. It answers the generated cases, so write it to be read."""


  def spread(numbers: list[int]) -> int:
      return max(numbers) - min(numbers)
wrong:
  starts-from-zero:
    why: Takes the largest number to be at least zero.
    source: |
      # Passes the published cases. `judge check` fails if the generated ones stop catching it.
      def spread(numbers):
          return max(0, *numbers) - min(numbers)
