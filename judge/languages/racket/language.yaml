title: Racket
heading: '(dr ?)?racket( ?v?[5-9][.\d]*)?( ?\(scheme\))?|scheme ?[(/] ?racket\)?'
extensions: [rkt]
notes: >-
  A source with no `#lang` line is a module in `#lang racket`, so its top-level values are printed. A function
  is a `λ`, a `define`, any other expression that gives one, or a stream.
program: [racket]
run: ["{program}", -u, "{folder}/racket_module.rkt", "{source}"]
reads_input: 'read|port|in-lines|command-line'
driver: ["{program}", -u, "{folder}/racket_driver.rkt"]
driver_input: tokens
calls: [function, curried, endless]
silent_functions: true
mounts: [/etc/racket]
reserves_memory: true
processes: 1
startup: 2
ways: [stdin, lines, argv]
falsy: ["false"]
syntax_error: '(?m)^\S*entry\.rkt:\d+:\d+: '
out_of_memory: out of memory
unbound_name: '(\S+): unbound identifier'
misread: 'contract violation|arity mismatch'
tested_with: "8.7"
smoke: (* 6 7)
smoke_function: (λ(n)(* n 7))
packages: {apt: [racket]}
