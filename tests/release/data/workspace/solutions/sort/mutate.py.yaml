version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default
  output: exact
  function: null
  result: mutate
  flags: []
bytes: 17
sha256: 6091d606f06279cac6057c2dc42764b56302aae8e94370ed01caf42e705ed1af
judged:
  cases: 3
  published: 3
  seed: 113797031
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
