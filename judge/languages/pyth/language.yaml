title: Pyth
notes: >-
  A source that only defines functions, with `L`, `M`, `.N` or `D`, and reads no input, is called. One that
  does anything else is a program.
extensions: [pyth]
checkout: https://github.com/isaacg1/pyth
checkout_file: pyth.py
program: [python3]
run: ["{program}", -s, "{folder}/pyth_runner.py", "{source}"]
ways: [literal, stdin, lines]
driver: ["{program}", -s, "{folder}/pyth_driver.py"]
driver_input: tokens
calls: [function]
function_like: '\A(L|M|\.N|D)'
silent_functions: true
smoke_function: L*7b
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
