version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: key
  output: exact
  function: f
  result: mutate
  flags: []
bytes: 233
sha256: aa48edf4d79b83125f246c75f07ccdad6908c868a0ed177d4aab853e8ade718e
judged:
  cases: 94278
  published: 6
  seed: 158171709
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
