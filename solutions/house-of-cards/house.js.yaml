version: 1
language: javascript
language_version: 20.20.2
convention:
  as: curried
  input: strings
  output: values
  function: null
  result: return
  flags: []
bytes: 162
sha256: f80a9842e7648e16b178f616e0e65796fc4428086ef8fd2af28031461c60f245
judged:
  cases: 771
  published: 21
  seed: 316451043
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
