title: Tcl
heading: 'tcl(sh|/tk)?( ?v?[89]([.+][\w.+]*)?)?'
extensions: [tcl]
function_like: '\bproc\b|\A\s*(\{|apply\b)'
program: [tclsh, tclsh8.6]
run: ["{program}", "{source}"]
version: ["{folder}/version.tcl"]
driver: ["{program}", "{folder}/tcl_driver.tcl"]
driver_input: tokens
calls: [function]
typings:
  list: the result as a list
  rows: the result as a list of lists
  dict: the result as a dict
  boolean: the result as a boolean word
untyped: true
silent_functions: true
falsy: ["false", "0", '""']
syntax_error: '\A(missing (close-brace|close-bracket|")|extra characters after close-)'
out_of_memory: unable to (re)?alloc
unbound_name: 'invalid command name "(\w+)"'
misread: 'wrong # args|expected (integer|floating-point number) but got'
notes: >-
  A function is a `proc`, or a lambda for `apply` with or without its outer braces. Its result is read by
  the declared type. Commands cannot be shortened as they can at the prompt.
tested_with: "8.6"
smoke: puts [expr 6*7]
smoke_function: proc f n {expr $n*7}
packages: {apt: [tcl], brew: [tcl-tk]}
