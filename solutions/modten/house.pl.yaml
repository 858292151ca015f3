version: 1
language: perl
language_version: 5.36.0
convention:
  as: stdin
  input: hands
  output: sign
  function: null
  result: print
  flags: []
bytes: 85
sha256: 97a4e2f6bf39b832c6ac3a04e971ed8d575b84f4029a58f38ad13ad820b7d39b
judged:
  cases: 1815
  published: 15
  seed: 124695426
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
