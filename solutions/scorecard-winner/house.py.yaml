version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: card
  output: exact
  function: f
  result: return
  flags: []
bytes: 149
sha256: 10a05459c2998c3f14e83236867d6b291e949d507e0eb76062874fb4de6c3088
judged:
  cases: 753
  published: 3
  seed: 816477766
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
