title: dc
heading: '(gnu )?dc'
extensions: [dc]
keeps_extensions: true
program: [dc]
run: ["{program}", -f, "{source}"]
flags: [-e]
run_with:
  -e: ["{program}", -e, "{code}"]
# In a file, it is an error for Q to leave more levels than there are.
flag_hints: {-e: Q}
source_hints:
  "It reads no input. Code that expects its input on the stack is a snippet: start it with `?`, or put it in brackets as a macro.": '\A(?!.*\?)(?!.*\](d?[sS].)?\s*\Z)'
driver: ["{python}", -IS, "{folder}/dc_driver.py", "{program}"]
driver_input: tokens
calls: [function]
typings: {stack: the whole stack as a list}
untyped: true
function_like: '(?s)\A[^?]*\](d?[sS].)?\s*\Z'
smoke_function: '[7*]'
notes: >-
  A function is a macro, `[...]` or `[...]sf`, in a source that only defines macros and constants. Its arguments are on
  the stack, with a list's items one by one. The answer is printed or on top of the stack, and a list may be the whole stack.
ways: [stdin, lines]
minus: _
exponents: false
environment: {DC_LINE_LENGTH: "0"}
falsy: ["0"]
crash: "(?m)^\\S*dc: "
tested_with: "GNU bc 1.07"
smoke: 6 7*p
packages: {apt: [dc]}
