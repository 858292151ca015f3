# yaml-language-server: $schema=.case-file.schema.json
title: "triangular"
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
