title: Common Lisp
heading: '(common[ -]?lisp|cl)([ ,/]*\(?sbcl[ \d.]*\)?)?|sbcl( common lisp)?|lisp ?\((sbcl|common)\)|steel bank common lisp'
aliases: [common-lisp, sbcl]
extensions: [lisp]
notes: >-
  A function is a `lambda`, a `defun`, `#'f` or a built-in's name. `NIL` is the empty list, or else false in
  every case, and the answer is the first value, or else all of them. It runs in SBCL, so a heading that names
  another implementation needs `-l`.
program: [sbcl]
run: ["{program}", --dynamic-space-size, "{memory}MB", --script, "{source}"]
reads_input: '(?i)read|listen|peek|argv|standard-input'
driver: ["{program}", --dynamic-space-size, "{memory}MB", --script, "{folder}/lisp_driver.lisp"]
driver_input: tokens
typings:
  values: all its values as a list
  nil-false: NIL as false
silent_functions: true
reserves_memory: true
processes: 2
startup: 0.5
ways: [stdin, lines, argv]
falsy: ["false", "[]"]
syntax_error: 'READ error during LOAD'
out_of_memory: 'Heap exhausted'
unbound_name: 'The function (?:[\w-]+::)?(\S+) is undefined'
misread: 'END-OF-FILE|TYPE-ERROR|invalid number of arguments'
tested_with: "2.2"
smoke: (princ(* 6 7))
smoke_function: (lambda(n)(* n 7))
packages: {apt: [sbcl], brew: [sbcl]}
