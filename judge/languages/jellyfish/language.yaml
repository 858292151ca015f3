title: Jellyfish
extensions: [jf]
checkout: https://github.com/iatorm/jellyfish
checkout_file: jellyfish.py
program: [python3]
run: ["{program}", -s, "{checkout}/jellyfish.py", "{source}"]
ways: [literal, stdin]
literal_separator: " "
warm: [interpreter]
seed_variable: PYTHONHASHSEED
startup: 1
falsy: ["0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: p42
