version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default
  output: exact
  function: null
  result: return
  flags: []
bytes: 43
sha256: 95d3244c2eb6fc7355e298324b18d521c9b6dd46148e4b94d04ff5fce60cb10b
judged:
  cases: 2
  published: 2
  seed: 218840065
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
