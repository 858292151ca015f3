title: tinylisp
heading: 'tinylisp( repl)?'
notes: >-
  A function is the last expression, or else one that `d` names. Text is given as a name. A program has no input.
extensions: [tl]
checkout: https://github.com/dloscutoff/Esolangs
checkout_file: tinylisp/tinylisp.py
program: [python3]
run: ["{program}", -s, "{checkout}/tinylisp/tinylisp.py", "{source}"]
ways: [stdin]
reads_input: '(?!)'
driver: ["{program}", -s, "{folder}/tinylisp_driver.py"]
environment: {TINYLISP: "{checkout}/tinylisp"}
calls: [function]
silent_functions: true
falsy: ["0", "[]"]
unbound_name: 'referencing undefined name (\S+)'
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: (a 6 36
smoke_function: (q((n)(a n 36
