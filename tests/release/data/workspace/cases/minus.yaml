input: {a: integer, b: integer}
output: integer
function: minus
cases:
  - {input: [7, 2], expected: 5}
  - {input: [30, 4], expected: 26}
  - {input: [0x10, 010], expected: 6}
  - {input: [9, 9], expected: 0}
