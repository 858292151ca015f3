version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: lists
  output: exact
  function: null
  result: return
  flags: []
bytes: 69
sha256: 41e7bf63eb51290504d6fa8b6ba9f3904a3516cabe8da07bd2039a4d68cba7ff
judged:
  cases: 5521
  published: 5
  seed: 401708638
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
