version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: default
  output: exact
  function: null
  result: return
  flags: []
bytes: 24
sha256: 4d1a8fffe635c6d6d49527013ec74e93a808ab90d95ceab445a1f5afb918b242
judged:
  cases: 2
  published: 2
  seed: 829038704
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
