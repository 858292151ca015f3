title: Bash
heading: '(pure |gnu )?bash( v?(?P<version>[3-5](\.\d+)?)([.+][\w.+]*)?)?( (script|shell|function|builtins( only)?))?'
stands_in_for: '((posix|unix|linux|bourne) )?(sh|shell)( script)?|dash'
extensions: [sh, bash]
keeps_extensions: true
function_like: '\w\s*\(\)|\bfunction\b'
program: [bash]
run: ["{program}", "{source}"]
driver: ["{program}", "{folder}/bash_driver.sh"]
driver_input: tokens
calls: [function]
typings: {joined: each list as one argument}
silent_functions: true
notes: >-
  A function prints its answer, or under `io: open` returns it as its status. Calls share one shell, so one
  that needs fresh variables is written `f()(...)`. A list is one argument, or one for each item.
falsy: ["false", "0"]
syntax_error: '(?m)^\S*entry\.sh: line \d+: (syntax error|unexpected EOF)'
out_of_memory: cannot allocate \d+ bytes
# BASH_COMMAND holds the text of the command that is running.
run_piped: ["{program}", -c, 'unset BASH_COMMAND; . "$0"', "{source}"]
missing_library: '(\S+): command not found'
tested_with: "5.2"
smoke: echo $[6*7]
packages: {apt: [bash], brew: [bash]}
