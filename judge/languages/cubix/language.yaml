title: Cubix
extensions: [cubix]
checkout: https://github.com/ETHproductions/cubix
checkout_file: cubix.js
program: [node, nodejs]
run: ["{program}", "{folder}/cubix_runner.cjs", "{checkout}/cubix.js", "{source}"]
ways: [stdin, lines]
final_newline: false
exponents: false
reserves_memory: true
startup: 1
falsy: ["0", '""']
out_of_memory: heap out of memory
tested_with: "a checkout"
smoke: ....I7*O@
packages: {apt: [nodejs], brew: [node]}
