title: Vim
heading: 'vim?( v?[7-9](\.[\d.]+)?)?( (macro|command|keystrokes))?'
notes: >-
  The source is the keys that are typed, with a line end for Enter, in a Vim with no vimrc. The input is in the buffer,
  and what is left there is the answer. [Posts](posts.md#notations) may write keys by name.
extensions: [vim]
program: [vim]
run: ["{python}", -IS, "{folder}/vim_runner.py", "{program}", "{source}"]
ways: [stdin, lines, json]
final_newline: false
integer_forms: [unary]
startup: 0.3
falsy: ["0", '""']
source_hints:
  In a file each key is its own byte. To have names such as `<Esc>` read as keys, use --post.: '(?i)<(esc|cr|c-.)>'
tested_with: "9.0"
smoke: "36\x01"
packages: {apt: [vim], brew: [vim]}
