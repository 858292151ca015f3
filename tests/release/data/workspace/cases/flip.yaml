title: "ARC task flip"
source: "flip.json"
function: p
input: {grid: [[integer]]}
output: [[integer]]
limits: {time: 300, memory: 2048}
cases:
- {"name": "train 1", "input": [[[1,2]]], "expected": [[2,1]]}
- {"name": "train 2", "input": [[[3,4],[5,6]]], "expected": [[4,3],[6,5]]}
- {"name": "test 1", "input": [[[7,8,9]]], "expected": [[9,8,7]]}
