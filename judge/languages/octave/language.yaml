title: Octave
heading: '(matlab ?(/|\+|&|,|and|or) ?)?(gnu )?octave( ?([<>≥]=? ?)?v?\d+(\.\w+)*\+?)?'
stands_in_for: 'matlab'
notes: >-
  Takes `@(x)`, `@builtin` and named functions, whose several outputs are a list. Rows of one length are
  a matrix or else a cell array. An array is truthy if no item is 0. It stands in for MATLAB.
extensions: [m]
program: [octave-cli]
environment: {OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1", OCTAVE_PATH: "{folder}/methods"}
run: ["{program}", --quiet, --norc, --no-history, "{source}"]
reads_input: 'input|stdin|scanf|fget|fread|argv'
driver: ["{program}", --quiet, --norc, --no-history, "{folder}/driver.m"]
driver_input: tokens
typings: {cells: rows as a cell array, columns: a list as a column}
row_typings: [cells]
vectors: true
silent_functions: true
function_like: '\A(?![\s\S]*\binput\b)[\s\S]*(@|function)|\A\w+\s*\Z'
ways: [json, stdin]
processes: 2
reserves_memory: true
startup: 1
falsy: ["false", "0", '""', "[]", "[0]"]
syntax_error: '\A(error: )?parse error near line \d+ of file|\Aerror: source: error sourcing'
out_of_memory: out of memory or dimension too large
unbound_name: "'(\\w+)' undefined"
misread: 'parse error|undefined|nonconformant'
missing_library: 'package (\S+) is not installed|belongs to the (\w+) package'
tested_with: "7.3"
smoke: disp(6*7)
smoke_function: '@(n)n*7'
packages:
  apt: [octave]
  brew: [octave]
