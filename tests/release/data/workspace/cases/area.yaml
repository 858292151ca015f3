title: "area"
source: "area.txt"
input: {width: integer, height: integer}
output: integer
cases:
- {"input": [2,3], "expected": 6}
- {"input": [4,5], "expected": 20}
