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
bytes: 232
sha256: 140840124ea6ae7cbdad26e1bae0ed43460dfcd2a7ddf9939236acab036eff22
judged:
  cases: 771
  published: 21
  seed: 963853270
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
