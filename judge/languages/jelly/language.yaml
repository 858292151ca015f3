title: Jelly
heading: 'jelly( language)?'
extensions: [jelly]
keeps_extensions: true
program: [jelly]
python_package: jelly
checkout: https://github.com/DennisMitchell/jellylanguage
run: ["{program}", -s, "{folder}/jelly_runner.py", fu, "{source}"]
ways: [literal, argv, stdin]
literals_as_arguments: true
warm: [runpy, jelly, mpmath, sympy]
seed_variable: PYTHONHASHSEED
startup: 3
code_page: jelly
driver: ["{program}", -s, "{folder}/jelly_driver.py"]
driver_input: tokens
calls: [function]
typings:
  text: an empty list in the result as empty text
  characters: characters in the result kept apart
# A source with none of ³ ⁴ ⁵ ƈ Ɠ ɠ, in UTF-8, which read a program's input
function_like: '(?s)\A(?!.*[³⁴⁵ƈƓɠ])'
processes: 2
smoke_function: ×7
notes: >-
  The last link is called with up to two arguments, and its value is the answer. In a link, `³` and `⁴`
  are 100 and 16; a source that takes its input from them is judged as a program, by what it prints.
falsy: ["0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: ×7
# The PyPI package of this name is unrelated.
packages: {pipx: ["git+https://github.com/DennisMitchell/jellylanguage"]}
