title: R
heading: '(gnu )?r( ?([<>≥]=? ?)?(v|version )?(?P<version>[2-4](\.\d)?)([.+][\w.+]*)?)?'
notes: >-
  Takes `function(x)`, `\(x)`, operators and bare built-ins. Numbers are doubles, and rows of one length
  are a matrix or else a list. In a source with several calls of `scan`, each reads one line.
extensions: [r]
program: [R]
mounts: [/etc/R]
# Only a profile runs while standard input is still the console, which is what `scan()` reads.
environment: {R_PROFILE_USER: "{folder}/start.R", JUDGE_FOLDER: "{folder}", TZ: UTC}
run: ["{program}", --no-echo, --no-restore, --no-site-file, --args, "{source}"]
reads_input: 'scan|read|stdin|commandArgs'
driver: ["{program}", --no-echo, --no-restore, --no-site-file, --args]
driver_input: tokens
typings: {lists: rows as a list of vectors}
row_typings: [lists]
vectors: true
silent_functions: true
function_like: '\A(?![\s\S]*\bscan\()[\s\S]*(function|\\)\(|\A\S{1,20}\Z'
ways: [stdin, lines]
processes: 2
startup: 1
falsy: ["false", "0", "[]", "null", nan]
syntax_error: '\ASyntaxError'
out_of_memory: cannot allocate (vector|memory)
unbound_name: 'could not find function "([\w.]+)"'
misread: 'scan\(\) expected|non-numeric|of length (0|zero)'
missing_library: 'there is no package called \W*([\w.]+)'
tested_with: "4.2"
smoke: cat(6*7)
smoke_function: function(n)n*7
packages:
  apt: [r-base-core]
  brew: [r]
