title: Jelly
heading: 'jelly( language)?'
extensions: [jelly]
keeps_extensions: true
program: [jelly]
python_package: jelly
checkout: https://github.com/DennisMitchell/jellylanguage
run: ["{program}", -s, -m, jelly, fu, "{source}"]
ways: [literal, argv, stdin]
literals_as_arguments: true
warm: [runpy, jelly, sympy]
seed_variable: PYTHONHASHSEED
startup: 3
code_page: jelly
falsy: ["0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: 6×7
# The PyPI package of this name is unrelated.
packages: {pipx: ["git+https://github.com/DennisMitchell/jellylanguage"]}
