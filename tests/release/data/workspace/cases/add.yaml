title: "add"
source: "add"
input: {input: text}
output: text
cases:
- {"name": "1", "input": ["1 2"], "expected": "3"}
- {"name": "2", "input": ["10 20"], "expected": "30"}
