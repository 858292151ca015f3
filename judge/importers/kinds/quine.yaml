summary: a program that prints its own source
example: |-
  s='s=%r;print(end=s%%s)';print(end=s%s)
case-file: |
  statement: |
    Write a program that prints its own source, byte for byte. It takes no
    input, must not be empty, and may not read its source.

  # A quine needs no input, cases or reference.
  output: quine
wrong:
  reads-its-file:
    why: Reads its own source.
    source: |
      print(end=open(__file__).read())
