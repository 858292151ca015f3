title: Raku
aliases: [perl6]
heading: '(raku(do)?|perl ?6)( \(?(perl ?6|raku(do)?)[ \d.]*\)?){0,2}'
extensions: [raku, p6]
keeps_extensions: true
reads_input: '\b(getc?|lines|slurp|words|prompt|open|EVAL|MAIN|ARGS|ARGFILES|IN)\b'
function_like: '\A\s*(\{|->|<->|(sub|multi)\b(?!\s*MAIN)|my\s*&|[-+~?!^(]*[*&]|/)|\A(?!.*(say|put|print)).*\*'
program: [raku, rakudo]
run: ["{program}", "{flags}", "{source}"]
fork_server: ["{program}", "{folder}/raku_fork_server.raku", "{flags}", "{source}"]
flags: [-p, -n]
reserves_memory: true
startup: 1
driver: ["{python}", -IS, "{folder}/raku_finder.py", "{program}"]
# Rakudo has a compiled reader of JSON.
driver_input: json
calls: [function, curried, grouped, endless]
typings: {lists: "lists as List, not Array"}
silent_functions: true
program_flags: [-p, -n]
processes: 1
misread: Too (few|many) positionals|X::TypeCheck
smoke_function: "*×7"
notes: >-
  A function is a block, a pointy block, a whatever-star, a sub, a regex, `&[+]` or `my&f=...`. A lazy
  list is indexed by the argument, or read for ever. A junction counts as its truth.
falsy: ["false", "0", '""', "[]", "{}", "null"]
syntax_error: SORRY!.*while compiling \S*entry\.raku
missing_library: 'Could not find (\S+) in'
tested_with: "Rakudo 2022.12"
smoke: say 6*7
packages: {apt: [rakudo], brew: [rakudo]}
