title: PARI/GP
aliases: [pari]
heading: '(pari ?[-/ ]? ?gp|gp ?[-/] ?pari|pari|gp)( ?v?2[\w.+]*)?'
notes: Takes `n->`, `f(n)=` and bare built-ins. Rows are vectors or a matrix. A program must `print`.
extensions: [gp]
program: [gp]
version: [--version-short]
run: [/bin/sh, "{folder}/start.sh", "{program}", "{memory}", judge_run, "{source}"]
reads_input: 'input|read'
driver: [/bin/sh, "{folder}/start.sh", "{program}", "{memory}", judge_serve]
driver_input: tokens
typings: {matrices: rows as a matrix}
silent_functions: true
function_like: '->|\)=|\A\w+\s*\Z'
ways: [json]
reserves_memory: true
falsy: ["false", "0", "[]"]
syntax_error: '\ASyntaxError'
out_of_memory: the PARI stack overflows|not enough memory
misread: incorrect type
tested_with: "2.15"
smoke: print(6*7)
smoke_function: n->n*7
packages:
  apt: [pari-gp]
  brew: [pari]
