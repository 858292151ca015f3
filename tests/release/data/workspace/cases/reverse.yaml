input: {word: text}
output: text
cases:
  - {input: [golf], expected: flog}
  - {input: [no], expected: on}
  - {input: [012], expected: 210}
