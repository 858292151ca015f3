title: Woxi
stands_in_for: 'mathematica|mathics'
extensions: [woxi]
program: [woxi]
python_package: woxi
run: ["{program}", -s, "{folder}/woxi_runner.py", "{source}"]
ways: [literal, stdin, lines]
reads_input: Input
driver: ["{program}", -s, "{folder}/woxi_driver.py"]
driver_input: tokens
silent_functions: true
processes: 1
reserves_memory: true
falsy: ["false"]
syntax_error: '(?m)^SyntaxError'
out_of_memory: memory allocation of \d+ bytes failed
interpreter_error: panicked at
source_hints:
  It looks like a snippet, since it has `#` but no `&`.: '\A[^&]*#[^&]*\Z'
tested_with: "0.3"
smoke: Print[7Input[]]
smoke_function: 7#&
packages: {pipx: [woxi]}
notes: >-
  An interpreter for a part of the Wolfram Language. A function is `#&`, a definition, a built-in's name or an operator
  form. An exact result such as `Sqrt[2]` counts as its number, and a `Grid` or `Column` as its list. A program must print.
