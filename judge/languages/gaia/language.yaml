title: Gaia
notes: Each argument is a line of input. A list arrives as text, for `e` to evaluate.
extensions: [gaia]
checkout: https://github.com/splcurran/Gaia
checkout_file: gaia.py
program: [python3]
run: ["{program}", -sP, "{folder}/../python/older_python.py", gaia_runner, "{source}"]
warm: [operators, metas]
seed_variable: PYTHONHASHSEED
ways: [stdin, literal, lines]
literal_separator: " "
exponents: false
startup: 1
code_page: gaia
falsy: ["0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: 7×
