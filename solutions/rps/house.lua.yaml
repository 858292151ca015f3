version: 1
language: lua
language_version: 5.4.4
convention:
  as: argv
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 83
sha256: ba880e597ed5a966ed88ca681473e11f026b8bef232b3e2838f274723b5783be
judged:
  cases: 5521
  published: 5
  seed: 214813968
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
