input: {n: integer}
output: truthy
cases:
  - {input: [1], expected: true}
  - {input: [2], expected: false}
  - {input: [7], expected: true}
  - {input: [10], expected: false}
