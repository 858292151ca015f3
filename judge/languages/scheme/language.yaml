title: Scheme
heading: '(r[57]rs )?scheme([ ,]*\(?((gnu )?guile[ \d.]*|r[57]rs)\)?)?|(gnu )?guile( scheme)?( ?[23][.\d]*)?|r[57]rs'
aliases: [guile]
extensions: [scm]
notes: >-
  It runs in Guile. Chez, Chicken, Gambit and MIT Scheme have other libraries, so a heading that names one needs
  `-l scheme`. A function is a `lambda`, a `define` or a built-in's name.
program: [guile, guile-3.0]
run: ["{program}", --no-auto-compile, -s, "{source}"]
reads_input: 'read|get-|port|command-line|program-arguments'
driver: ["{program}", --no-auto-compile, -s, "{folder}/scheme_driver.scm"]
driver_input: tokens
environment: {GC_MARKERS: "1"}
silent_functions: true
ways: [stdin, lines, argv]
falsy: ["false"]
syntax_error: 'Syntax error:|entry\.scm:\d+:\d+: (unexpected|end of file|Unknown #|missing close|mismatched)'
out_of_memory: 'Out of [Mm]emory|allocate_stack failed'
unbound_name: 'Unbound variable: (\S+)'
misread: 'Wrong type|Wrong number of arguments'
tested_with: "3.0"
smoke: (display(* 6 7))
smoke_function: (lambda(n)(* n 7))
packages: {apt: [guile-3.0], brew: [guile]}
