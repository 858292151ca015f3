title: Oasis
notes: It takes one number, on the command line.
extensions: [oasis]
checkout: https://github.com/Adriandmen/Oasis
checkout_file: oasis.py
program: [python3]
run: ["{program}", -sP, "{folder}/../python/older_python.py", oasis, "{flags}", "{source}"]
flags: [-q, -T, -n, -N, -o, -O, -R]
warm: [argparse, commands]
seed_variable: PYTHONHASHSEED
ways: [argv]
startup: 1
code_page: oasis
falsy: ["false", "0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: n7*
