# yaml-language-server: $schema=.case-file.schema.json
title: "shuffle"
statement: |
  Shuffle a list of 1 to 6 integers. Every order must be possible.

# The hook `answers` lists what is right. A solution is run again and again on
# each published case, until every answer to it has turned up.
random: true

io: open
input: {items: [integer]}
output: [integer]

# `expected` is any one right answer. Keep these small: 4 items have 24 orders.
cases:
  - {input: [[1, 2]], expected: [2, 1]}
  - {input: [[7, 7, 9]], expected: [7, 9, 7]}
  - {input: [[3, 1, 4, 2]], expected: [4, 3, 2, 1]}
