version: 1
language: jelly
language_version: checkout
convention:
  as: literal
  input: no-n
  output: exact
  function: null
  result: print
  flags: []
bytes: 14
sha256: 87193d5ab291b553a595a47b5e702ead9175c8e42294dcc25e09696d3b1da0a7
judged:
  cases: 1605
  published: 5
  seed: 20669339
  exhaustive: false
  bounded: true
  sandbox: bubblewrap
