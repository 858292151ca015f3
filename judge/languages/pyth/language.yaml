title: Pyth
notes: A post that only defines a function, as with `L` or `M`, is not called.
extensions: [pyth]
checkout: https://github.com/isaacg1/pyth
checkout_file: pyth.py
program: [python3]
run: ["{program}", -s, "{folder}/pyth_runner.py", "{source}"]
ways: [literal, stdin, lines]
warm: [macros, lexer, extra_parse, cmd, traceback]
seed_variable: PYTHONHASHSEED
startup: 1
code_page: pyth
reads_code_page: true
falsy: ["false", "0", '""', "[]", "{}", "null"]
syntax_error: (?m)^extra_parse\.PythParseError
out_of_memory: (?m)^MemoryError
misread: (?m)^(EOFError|NameError|SyntaxError|macros\.BadTypeCombinationError)
tested_with: "a checkout"
smoke: "*7Q"
