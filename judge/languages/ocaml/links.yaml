tio: [ocaml]
ato: [ocaml]
