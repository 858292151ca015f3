title: Stax
notes: >-
  Packed or not; only a packed source is scored by the code page. `literal` puts all the arguments on one
  line, which Stax evaluates. The checkout must hold the compiled `StaxLang.JS/js/stax.js`.
extensions: [stax]
checkout: https://github.com/tomtheisen/stax
checkout_file: StaxLang.JS/js/stax.js
program: [node, nodejs]
run: ["{program}", "{folder}/stax_runner.cjs", "{checkout}/StaxLang.JS/js/stax.js", "{source}"]
ways: [json, stdin, literal, lines]
literals_as_arguments: true
literal_separator: ","
final_newline: false
reserves_memory: true
startup: 1
code_page: stax
falsy: ["0", '""']
out_of_memory: heap out of memory
tested_with: "1.2"
smoke: 7*
packages: {apt: [nodejs], brew: [node]}
install: build it, and run its tests, as https://github.com/tomtheisen/stax/tree/master/StaxLang.JS says
