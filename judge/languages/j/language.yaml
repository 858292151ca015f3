title: J
heading: 'j( language)?( ?\(?(v?(?P<version>9\.\d+)|v?[6-9][\d.]*|repl)\)?)?'
notes: >-
  A verb, adverb or conjunction, bare or named. Two arguments go to its left and right, and none is `''`. Items of
  one shape are an array, and others are boxed. A program shows each sentence's value, as a session does.
  Results have full precision, while `":` keeps its default.
extensions: [ijs]
# Java has a `jconsole` too, so that name is never looked for.
program: [ijconsole]
run: ["{program}", "{folder}/j_driver.ijs", "{source}"]
driver: ["{program}", "{folder}/j_driver.ijs"]
driver_input: tokens
calls: [function]
typings:
  boxes: each inner list or text in a box
  extended: integers in extended precision
  characters: text of one character as an atom
vectors: true
text_is_list: true
silent_functions: true
reads_input: 'stdin|1!: ?1|fread|ARGV'
function_like: '\A(?![\s\S]*(stdin|1!: ?1))'
ways: [stdin, lines]
minus: _
exponents: false
processes: 1
falsy: ["0"]
syntax_error: \ASyntaxError
out_of_memory: \Aout of memory
unbound_name: 'value error(?:: |\n\|.*  )(\w+)'
# Most likely an addon that is not installed
interpreter_error: file name error
misread: '(domain|length|rank) error'
version: [-js, echo JLIB, exit 0]
tested_with: "9.01, 9.8"
smoke: echo 7*".1!:1]1
smoke_function: '7&*'
install: >-
  follow https://code.jsoftware.com/wiki/System/Installation, or make2/make.txt in
  https://github.com/jsoftware/jsource, and name its `jconsole` in GOLF_JUDGE_J
