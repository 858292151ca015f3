version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: strings
  output: values
  function: f
  result: return
  flags: []
bytes: 228
sha256: 25d8be127dbbf72606a371559a064187d483089a181c0b1e743bc8b7c648248a
judged:
  cases: 771
  published: 21
  seed: 940129378
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
