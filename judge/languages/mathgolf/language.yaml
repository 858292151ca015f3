title: MathGolf
extensions: [mg, mathgolf]
checkout: https://github.com/maxbergmark/mathgolf
checkout_file: math_golf.py
program: [python3]
run: ["{program}", -sP, "{folder}/mathgolf_runner.py", "{source}"]
ways: [literal]
warm: [math_golf]
seed_variable: PYTHONHASHSEED
startup: 2
code_page: mathgolf
reads_code_page: true
falsy: ["false", "0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: 7*
