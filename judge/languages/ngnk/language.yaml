title: K (ngn/k)
heading: 'k ?\( ?ngn ?/ ?k ?\)|(k ?/ ?)?ngn ?/ ?k'
stands_in_for: '(k|q|kona|kdb\+?)\d?( ?[/(] ?(k\d?|q|kona|kdb\+?) ?\)?)?'
notes: >-
  A lambda, a train, a projection or a verb, bare or named, is called as `f[a;b]`. Text is the bytes of its
  UTF-8, and integers have 64 bits. A program shows its last value.
extensions: [k]
keeps_extensions: true
# Other Ks are called `k` too, so that name is never looked for.
program: [ngnk, ngn-k]
run: ["{program}", "{folder}/k_driver.k", "{source}"]
driver: ["{program}", "{folder}/k_driver.k"]
driver_input: tokens
calls: [function]
typings: {characters: text of one character as an atom}
text_is_list: true
silent_functions: true
reads_input: '[01]:'
ways: [stdin, lines]
processes: 1
falsy: ["0", '""', "[]"]
syntax_error: \A(SyntaxError|'parse)
out_of_memory: \AOOM
misread: \A'(type|length|rank|domain)
version: []
tested_with: "a1dac794"
smoke: 7*.*0:0
smoke_function: 7*
install: >-
  build `k` as the readme.txt of https://codeberg.org/ngn/k says, and name it in GOLF_JUDGE_NGNK
