input: {word: text}
output: {text: integer}
cases:
  - {input: [aba], expected: {a: 2, b: 1}}
  - {input: [z], expected: {z: 1}}
