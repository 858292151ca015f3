version: 1
language: ruby
language_version: 3.1.2
convention:
  as: function
  input: totals
  output: exact
  function: null
  result: return
  flags: []
bytes: 65
sha256: 110e2046bcc0531ea681ec4e432493037f30dea68130ef7677d2a90885ba47b3
judged:
  cases: 3000
  published: 0
  seed: 771742877340861
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
  share: 0.636
  points: 152.187
