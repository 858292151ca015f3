title: "square"
source: "square.txt"
input: {input: integer}
output: truthy
cases:
- {"input": [4], "expected": true}
- {"input": [9], "expected": true}
- {"input": [5], "expected": false}
- {"input": [8], "expected": false}
