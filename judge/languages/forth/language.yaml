title: Forth (gforth)
aliases: [gforth]
heading: '(gnu |g)?forth,?( \(?gforth( v?[\d.]+)?\)?)?'
notes: >-
  The last word defined is called, or the built-in word that the source is. Text and lists are `addr len`,
  and a number is on the float stack. The answer is printed, or on top of the stack; a list may be the
  whole stack. There are no lists of lists.
extensions: [fth, 4th, forth]
function_like: '(?i);\s*\Z|\A\S+\Z'
program: [gforth]
version: [-e, version-string type bye]
run: ["{program}", "{source}", -e, bye]
compile_function: [/bin/cp, "{home}/answer", "{built}"]
driver: ["{program}", "{folder}/driver.fth", "{built}", -e, serve]
driver_input: tokens
calls: [function]
silent_functions: true
ways: [stdin, lines]
reserves_memory: true
falsy: ["0"]
syntax_error: '(?m)^\S*entry\.fth:\d+: (Undefined word|unstructured|Interpreting a compile-only)'
out_of_memory: Dictionary overflow
tested_with: "gforth 0.7.3"
smoke: 6 7 * .
smoke_function: ": f 7 * ;"
packages: {apt: [gforth], brew: [gforth]}
