title: Husk
notes: >-
  The program is compiled once for the types of its arguments. A text of one character is given as a character only if the
  program cannot take a text.
  The checkout must hold the built `Husk`, `Defs.o` and `IntSeq.o`. Without its dictionary,
  `revdictionary.tsv`, a source with a compressed string is not judged.
extensions: [husk]
checkout: https://github.com/barbuz/Husk
checkout_file: Husk
program: [ghc]
compile: ["{python}", -IS, "{folder}/husk_builder.py", "{program}", "{checkout}", "{source}", "{home}/example.json", "{built}"]
compiles_for_input: true
run: ["{built}"]
ways: [literal]
literals_as_arguments: true
literal_separator: ","
exponents: false
mounts: [/var/lib/ghc]
reserves_memory: true
code_page: husk
falsy: ["0", '""', "[]"]
interpreter_error: (?m)^The checkout of Husk
out_of_memory: (?m)^\S+ (out of memory|Heap exhausted)
tested_with: "a checkout, on GHC 9.0"
smoke: "*7"
packages: {apt: [ghc], brew: [ghc]}
install: build it as https://github.com/barbuz/Husk#running-husk says
