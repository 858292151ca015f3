input: {words: [text]}
output: {type: [text], unordered: true}
cases:
  - {input: [[a, b, a]], expected: [b, a]}
  - {input: [[x, y, z]], expected: [z, x, y]}
