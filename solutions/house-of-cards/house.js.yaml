version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: strings
  output: values
  function: null
  result: return
  flags: []
bytes: 165
sha256: 48a82d7e87a7035cac7011165931fb1b714a0f9425607c39efaf63bde350730d
judged:
  cases: 771
  published: 21
  seed: 131518127
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
