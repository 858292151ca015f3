title: BQN
heading: 'bqn( ?\((js|repl)\))?'
stands_in_for: 'cbqn|bqn ?\(cbqn\)|dzaima/bqn'
notes: >-
  The JavaScript implementation runs it. A function, bare or named, gets two arguments as `𝕨` and `𝕩`, and
  none as `@`. Lists of lists are nested, or else of higher rank. A program that prints nothing gives its last value.
extensions: [bqn]
checkout: https://github.com/mlochbaum/BQN
checkout_file: bqn.js
program: [node, nodejs]
run: ["{program}", "{folder}/bqn_driver.cjs", "{checkout}", "{source}"]
driver: ["{program}", "{folder}/bqn_driver.cjs", "{checkout}"]
driver_input: tokens
calls: [function]
typings:
  arrays: lists of one length as an array of higher rank
  characters: text of one character as an atom
text_is_list: true
silent_functions: true
reads_input: (?i)•(getline|f)
function_like: (?i)\A(?![\s\S]*•getline)
ways: [stdin]
minus: ¯
exponents: false
processes: 1
reserves_memory: true
startup: 2
code_page: bqn
falsy: ["0"]
syntax_error: \ASyntaxError
out_of_memory: heap out of memory
interpreter_error: Unknown system value
source_hints:
  It looks like a snippet, since it uses `𝕩` or `𝕨` outside braces.: '\A[^{]*[𝕩𝕨]'
tested_with: "a checkout"
smoke: 7×•BQN•GetLine@
smoke_function: 7⊸×
packages: {apt: [nodejs], brew: [node]}
