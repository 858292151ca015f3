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
bytes: 29
sha256: 12fad9aa5b4828554f6779adb34f8dfeb848a00dbf66550be061af01bc0c967b
judged:
  cases: 4
  published: 4
  seed: 289212960
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
