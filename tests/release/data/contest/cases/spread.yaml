# yaml-language-server: $schema=.case-file.schema.json
title: "spread"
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
