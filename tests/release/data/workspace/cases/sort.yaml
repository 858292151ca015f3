input: {numbers: [integer]}
output: [integer]
cases:
  - {input: [[3, 1, 2]], expected: [1, 2, 3]}
  - {input: [[5, 4]], expected: [4, 5]}
  - {input: [[7, 10, 8, 7]], expected: [7, 7, 8, 10]}
