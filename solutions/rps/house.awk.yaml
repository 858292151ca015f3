version: 1
language: awk
language_version: 5.2.1
convention:
  as: stdin
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 89
sha256: 52242cc7fc1997a86a6a4b2dd4f0fd7b41d32ddebe5ab1da4b41ee82613928a6
judged:
  cases: 5521
  published: 5
  seed: 844079923
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
