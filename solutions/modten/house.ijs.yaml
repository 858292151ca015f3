version: 1
language: j
language_version: 9.01.15
convention:
  as: function
  input: hands
  output: sign
  function: null
  result: return
  flags: []
bytes: 71
sha256: 3bca43e9b7ddc902748a823722178cdcbcc3cae634885900aa443871804e5957
submitted: '2026-12-30T06:22:51.434+00:00'
judged:
  cases: 1815
  published: 15
  seed: 146260902
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
