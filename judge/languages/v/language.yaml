title: V
heading: 'v( ?\(vim\))?|vim'
notes: >-
  Standard input is in the buffer, and command-line arguments are in the registers from `a` on. A post for Vim is tried in V
  next, since Try It Online has only V, which finishes a last command by itself.
extensions: [v]
based_on: vim
version_of: vim
year: 2016
fails_silently: true
checkout: https://github.com/DJMcMayhem/V
checkout_file: vim/normal_keys.vim
program: [bash]
run: ["{program}", "{checkout}/v", "{source}", "{flags}", -f, /dev/stdin, --]
flags: [-v]
ways: [stdin, argv, mixed, lines, json]
code_page: pyth
interpreter_error: 'vim: command not found'
tested_with: "a checkout, on Vim 9.0"
packages: {apt: [vim], brew: [vim]}
