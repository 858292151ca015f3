title: Actually
notes: It stands in for Seriously, its first version, which it often still runs.
stands_in_for: 'seriously( v?[01](\.[\d.]+)?)?'
extensions: [srs, actually]
checkout: https://github.com/Mego/Seriously
checkout_file: seriously/__main__.py
program: [python3]
run: ["{program}", -s, -m, seriously, -f, "{source}"]
ways: [literal]
warm: [runpy, seriously]
seed_variable: PYTHONHASHSEED
startup: 2
code_page: actually
falsy: ["false", "0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: 7*
