title: Gol><>
heading: 'gol><>( \(golfish\))?'
extensions: [golfish]
checkout: https://github.com/Sp3000/Golfish
checkout_file: src/golfish.py
program: [python3]
run: ["{program}", -sP, "{folder}/../python/older_python.py", golfish_runner, "{checkout}/src", "{source}"]
ways: [stdin, lines]
final_newline: false
exponents: false
warm: [argparse, fractions, random, runpy, traceback]
seed_variable: PYTHONHASHSEED
startup: 1
falsy: ["0", '""']
crash: something smells fishy
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: I7*h
