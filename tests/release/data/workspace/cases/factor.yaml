input: {n: integer}
output: {type: integer, checker: true}
cases:
  - {input: [6], expected: 2}
  - {input: [35], expected: 5}
