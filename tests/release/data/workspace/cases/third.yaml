input: {x: number}
output: {type: number, tolerance: 1e-3}
cases:
  - {input: [1], expected: 0.333}
  - {input: [4.5], expected: 1.5}
