version: 1
language: c
language_version: 12.2.0
convention:
  as: stdin
  input: hands
  output: sign
  function: null
  result: print
  flags: []
bytes: 157
sha256: 7b34fdc5fe5a618c0b175eb296fec4ac12b69ced490d79a2f75ec19f0595868b
judged:
  cases: 1815
  published: 15
  seed: 357703540
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
