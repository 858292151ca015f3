title: OCaml
heading: 'ocaml( v?[45]\.[\d.]+\+?)?'
notes: Programs only.
extensions: [ml]
program: [ocaml]
version: [-version]
run: ["{program}", -w, -a, "{source}"]
reserves_memory: true
falsy: ["false"]
syntax_error: '(?m)^Error: '
out_of_memory: (?i)out.of.memory
misread: End_of_file|Scan_failure|_of_string|index out of bounds
tested_with: "4.13"
smoke: print_int(6*7)
packages: {apt: [ocaml], brew: [ocaml]}
