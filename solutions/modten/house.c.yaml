version: 1
language: c
language_version: 12.2.0
convention:
  as: function
  input: hand-strings
  output: sign
  function: f
  result: return
  flags: []
bytes: 144
sha256: 8a4a16c1e233070ad9a89f576890d270cc2eaf5a217065e987c546f591855b5e
judged:
  cases: 6499215
  published: 15
  seed: 77955262
  exhaustive: true
  bounded: false
  sandbox: bubblewrap
