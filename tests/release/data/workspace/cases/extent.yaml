input: {numbers: [integer]}
output: {fields: {least: integer, flat: truthy}}
cases:
  - {input: [[3, 1]], expected: [1, false]}
  - {input: [[2, 2]], expected: {least: 2, flat: true}}
  - {input: [[5]], expected: [5, true]}
  - {input: [[4, 9]], expected: [4, false]}
