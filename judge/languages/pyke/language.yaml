title: Pyke
notes: Its last version, which prints the whole stack. It needs the judge to run on Python 3.11.
extensions: [pyke]
checkout: https://github.com/muddyfish/PYKE
checkout_file: main.py
program: [python3]
run: ["{program}", -sP, "{folder}/../python/older_python.py", main, -f, "{source}"]
warm: [ephem, dateutil, argparse, decimal, json]
seed_variable: PYTHONHASHSEED
ways: [literal, stdin]
startup: 2
falsy: ["false", "0", '""', "[]"]
syntax_error: '(?m)^SyntaxError: No nodes'
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: 7*
packages: {pip: [ephem, python-dateutil]}
