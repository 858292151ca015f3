version: 1
language: python
language_version: 3.11.7
convention:
  as: json
  input: default
  output: exact
  function: null
  result: print
  flags: []
bytes: 28
sha256: 7543409cd378551b74c2dfb47ddaa47a727130f0521661047657944732d491e5
judged:
  cases: 3
  published: 3
  seed: 620124240
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
