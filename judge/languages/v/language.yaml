title: V
heading: 'v( ?\(vim\))?'
notes: >-
  Standard input is in the buffer, and command-line arguments are in the registers from `a` on.
extensions: [v]
based_on: vim
checkout: https://github.com/DJMcMayhem/V
checkout_file: vim/normal_keys.vim
program: [bash]
run: ["{program}", "{checkout}/v", "{source}", -f, /dev/stdin, --]
ways: [stdin, argv, mixed, lines, json]
code_page: pyth
interpreter_error: 'vim: command not found'
tested_with: "a checkout, on Vim 9.0"
packages: {apt: [vim], brew: [vim]}
