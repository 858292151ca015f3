title: Pip
heading: 'pip( v?1(\.[\d.]+)?)?'
notes: Programs only. `literal` writes a list as `[1;2]`, for `-x`.
extensions: [pip]
checkout: https://github.com/dloscutoff/pip
checkout_file: pip.py
program: [python3]
run: ["{program}", -s, "{checkout}/pip.py", "{flags}", -f, "{source}", --]
flags: [-r, -x, -l, -n, -p, -P, -s, -S, -w]
ways: [argv, literal, stdin, lines]
literals_as_arguments: true
literal_separator: ";"
exponents: false
warm: [argparse, pprint, execution, parsing, scanning]
seed_variable: PYTHONHASHSEED
startup: 2
falsy: ["0", '""', "[]", "null"]
syntax_error: 'Fatal error while (scanning|parsing):'
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: a*7
