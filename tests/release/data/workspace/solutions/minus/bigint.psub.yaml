version: 1
language: perlsub
language_version: 5.36.0
convention:
  as: function
  input: default+bigint
  output: exact
  function: null
  result: return
  flags: []
bytes: 23
sha256: 6b6e8def8a3f17665569fc3671557ffd138c23c2eec1561aa887187bd0049c1a
judged:
  cases: 4
  published: 4
  seed: 446943500
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
