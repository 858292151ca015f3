version: 1
title: Compare two numbers
statement: Say whether a is less than, equal to or greater than b.
source: Folklore
input: {a: integer, b: integer}
output: {one-of: [less, equal, greater], sign: true}
limits: {time: 10, memory: 1024, output: 1, processes: 64}
cases:
  - {input: [3, 2], expected: greater}
  - {input: {a: 2, b: 2}, expected: equal}
  - {input: [1, 5], expected: less}
  - {input: [10, 7], expected: greater}
  - {input: [-4, -4], expected: equal}
  - {input: [-7, 0], expected: less}
