title: PHP
heading: 'php( ?([>≥]=? ?)?v?(?P<version>8(\.\d+)?)(\.\w+)*\+?| ?[>≥]=? ?v?[4-7][\d.]*| ?v?[4-7][\d.]*\+)?( (function|program))?'
extensions: [php]
keeps_extensions: true
function_like: '\b(fn|function)\b'
program: [php]
run: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, short_open_tag=1, -d, memory_limit=-1, -f, "{source}", --]
fork_server: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, short_open_tag=1, -d, memory_limit=-1,
  -d, "auto_prepend_file={folder}/php_fork_server.php", -f, "{source}", --]
flags: [-F, -R, -r]
run_with:
  -r: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, memory_limit=-1, -r, "{code}", --]
  -R: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, memory_limit=-1, -R, "{code}", --]
  -F: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, short_open_tag=1, -d, memory_limit=-1, -F, "{source}", --]
# Code with no tag needs -r or -R, and `$argn` needs -R or -F. Other text with no tag prints itself.
post_flags:
  -r: '\A\n(?!\s*(fn|function)\s*\(|.*(<\?|\$argn))(?=.*\b(echo|print|die|var_))(?=.*\$).*[;}]\s*\Z'
  -R: '\A\n(?!.*<\?)(?=.*\$argn).*[;}]\s*\Z'
  -F: '\A\n(?!.*\$argn\s*=[^=])(?=.*<\?).*\$argn'
flag_hints: {-F: '\A(?=.*<\?).*\$argn'}
source_hints:
  "PHP prints a source that has no `<?` as it stands. Add the tag, or give --flags=-r, which costs no bytes.": '\A(?![^\n]*-[rR])(?!.*(<\?|\bfn\b|\bfunction\b))'
# Xdebug changes what var_dump prints, and limits recursion.
# Unloading the extensions, as the process ends anyway, is much of what a forked case costs.
environment: {XDEBUG_MODE: "off", ZEND_DONT_UNLOAD_MODULES: "1"}
mounts: [/etc/php*]
driver: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, short_open_tag=1, -d, memory_limit=-1, -f, "{folder}/php_driver.php", --]
driver_input: tokens
calls: [function, curried, endless]
typings: {keys: the integer keys of a returned array kept}
untyped: true
silent_functions: true
program_flags: [-F, -R]
unbound_name: 'Call to undefined function (\w+)\('
# A source that is only the name of a function whose extension is not installed
interpreter_error: 'Undefined constant "(bc(add|sub|mul|div|mod|pow|sqrt|comp)|gmp_\w+|mb_\w+)"'
misread: '\b(ArgumentCount|Type)Error|\AWarning: Undefined array key 1 '
smoke_function: fn($n)=>$n*7
oldest: "8.0"
notes: >-
  The short tag `<?` is allowed, warnings go to standard error, and Xdebug 3 is switched off. A
  function is `fn`, a closure, a named function or a built-in's name, and needs no `<?`. It may
  leave its answer in a list that it takes by reference. An array with integer keys is a list in
  the order that it holds.
falsy: ["false", "0", '""', "[]", "null"]
syntax_error: '(?m)^(Parse error: |Fatal error: (?!Uncaught).*(no longer|not supported|removed|Cannot )).*(entry\.php7?|Command line code) on line'
missing_library: 'Call to undefined function (gmp|bc(?=add|sub|mul|div|mod|pow|sqrt|comp|scale)|mb(?=_)|image|gz|cal(?=_)|easter|jd|\w+tojd)'
out_of_memory: Out of memory
tested_with: "8.2"
smoke: <?=6*7;
packages: {apt: [php-cli], brew: [php]}
