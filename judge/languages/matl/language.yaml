title: MATL
notes: >-
  Run by Octave, and an entry that needs a missing Octave package is not judged. A list is a row, a list of lists a matrix, and a list of
  texts a cell array.
extensions: [matl]
checkout: https://github.com/lmendo/MATL
checkout_file: matl_compile.m
program: [octave-cli]
run: ["{program}", --quiet, --norc, --no-history, --path, "{checkout}", "{folder}/matl_runner.m", "{source}"]
environment: {OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1"}
ways: [literal, stdin]
reserves_memory: true
startup: 5
falsy: ["false", "0", '""', "[]", "[0]"]
syntax_error: MATL error while parsing
# Where a package is missing, MATL's own version of one of its functions calls itself.
interpreter_error: 'belongs to the \w+ package|not yet implemented in Octave|max_recursion_depth exceeded\n.*\n +MATLc>'
out_of_memory: out of memory
tested_with: "a checkout"
smoke: 7*
packages: {apt: [octave], brew: [octave]}
