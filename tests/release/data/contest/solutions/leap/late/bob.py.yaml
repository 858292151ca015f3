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
bytes: 27
sha256: 019fe88fafd2ce52e7a36009ba700a7490bbcbd9dbb165fc35fc48e03b93f607
submitted: '2025-02-01T12:00:00.000+00:00'
judged:
  cases: 9
  published: 9
  seed: 744610922
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
