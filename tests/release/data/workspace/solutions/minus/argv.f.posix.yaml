version: 1
language: posix
language_version: unknown
convention:
  as: argv
  input: default
  output: exact
  function: null
  result: print
  flags:
  - -f
bytes: 15
sha256: 4d997731a0edf25bee2f766189e7bd77f41242c836872a67231036ce51d614da
judged:
  cases: 4
  published: 4
  seed: 445581977
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
