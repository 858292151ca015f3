version: 1
language: vyxal
language_version: 2.21.5
convention:
  as: literal
  input: no-n
  output: exact
  function: null
  result: print
  flags: []
bytes: 16
sha256: 775258ae707c0c7f881c50eed606362fb79ccf808a3e78af733a79b884e7ee7e
judged:
  cases: 605
  published: 5
  seed: 859486021
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
