input: {at: {x: integer, y: any}, swap: boolean}
output: {type: {x: any, y: any}}
cases:
  - {input: [{x: 1, y: a}, true], expected: {x: a, y: 1}}
  - {input: [{x: 2, y: 3}, false], expected: {x: 2, y: 3}}
