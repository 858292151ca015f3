title: OCaml
heading: 'ocaml( v?(?P<version>[45]\.[\d.]+)\+?)?'
notes: >-
  The last phrase is called if it is an expression, and otherwise the last name that `let` binds and no other uses. It
  returns the declared type, with lists or arrays; a map is a list of pairs, and several fields a tuple.
extensions: [ml]
program: [ocaml]
version: [-version]
run: ["{program}", -w, -a, "{source}"]
# ocamlc writes beside the file that it compiles.
compile_function: [/bin/sh, -c, 'cp "$1" . && exec "$0c" -w -a call.ml -o "$2"', "{program}", "{home}/call.ml", "{built}"]
driver: ["{built}"]
driver_input: tokens
calls: [function]
typings: {array: lists as arrays}
silent_functions: true
function_like: '(\A|;;)\s*(let(?!\s*(\(\)|_)\s*=)|fun|function)\b|\A\S+\Z'
unbound_name: Unbound value (\w+)
reserves_memory: true
falsy: ["false"]
syntax_error: '(?m)^Error: '
out_of_memory: (?i)out.of.memory
misread: End_of_file|Scan_failure|_of_string|index out of bounds
tested_with: "4.13"
smoke: print_int(6*7)
smoke_function: fun n->n*7
packages: {apt: [ocaml], brew: [ocaml]}
