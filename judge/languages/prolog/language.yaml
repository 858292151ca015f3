title: Prolog (SWI)
aliases: [swipl]
heading: '(swi[ -]?)?prolog( \(?swi([ -]?(prolog|pl))?\)?)?( v?[5-9](\.\d+)*)?'
notes: >-
  The last predicate that no other calls is called, operators included. Its first solution is the answer,
  in a further argument; with no such argument, it prints the answer, or succeeds or fails.
  Text is a string or an atom.
extensions: [pro]
function_like: '(?s)\A(?!.*((^|\.\s)\s*[:?]-\s*(?!use_module|\[|op\(|table))).'
program: [swipl]
run: ["{program}", -q, -f, none, --no-packs, -g, "prompt(_,''),consult('{source}')", -t, halt]
driver: ["{program}", -q, -f, none, --no-packs, -g, "load_files('{folder}/driver.pro',[])", -g, "judge_driver:main", -t, halt, --]
driver_input: tokens
calls: [function]
typings:
  atoms: text as atoms
  first: the answer in the first argument
silent_functions: true
ways: [stdin, lines, json]
reserves_memory: true
processes: 2
falsy: ["false"]
crash: '(?m)^ERROR: '
syntax_error: '(?m)^ERROR: \S*entry\.pro:\d+:\d+: Syntax error'
out_of_memory: Stack limit .* exceeded|Not enough resources
tested_with: "SWI-Prolog 9.0"
smoke: ":-X is 6*7,write(X)."
smoke_function: N+R:-R is N*7.
packages: {apt: [swi-prolog-nox], brew: [swi-prolog]}
