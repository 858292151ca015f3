summary: rules on the source, and on its language
example: |-
  lambda n:n+n+n
case-file: |
  statement: |
    Given an integer from -999 to 999, give three times that. The source may
    have no digit, and no character more than four times.

  # A source that matches this regular expression fails. Keep the single quotes.
  # The hook `check_source` makes the rule that a pattern cannot.
  forbid: '[0-9]'

  # Remove this line to take every language.
  languages: [python, javascript, ruby, c]

  io: open
  input: {n: integer}
  output: integer

  cases:
    - {input: [2], expected: 6}
    - {input: [0], expected: 0}
    - {input: [-14], expected: -42}
hooks-for: the generator and a rule on the source
hooks: |
  """The challenge's code."""

  from collections import Counter
  from collections.abc import Iterator
  from random import Random

  from judge.authoring import Hooks, Input


  def generate(rng: Random) -> Iterator[Input]:
      while True:
          yield (rng.randint(-999, 999),)


  def check_source(source: str, language: str) -> str | None:
      """Returns the rule that a source breaks, or None. The reference is not held to it."""
      for character, count in Counter(source).items():
          if count > 4:
              return f"{character!r} is used {count} times, and four is the most"
      return None


  hooks = Hooks(generate=generate, cases=50, check_source=check_source)
reference: |
  """The answer key. It answers the generated cases, so write it to be read."""


  def triple(n: int) -> int:
      return 3 * n
wrong:
  has-a-digit:
    why: Breaks the pattern.
    source: |
      lambda n:3*n
  repeats-a-character:
    why: Breaks the hook's rule.
    source: |
      lambda n:n+n+n+n-n
