version: 1
language: javascript
language_version: 20.20.2
convention:
  as: curried
  input: default
  output: exact
  function: null
  result: return
  flags: []
bytes: 9
sha256: 504365cf9b09a91f743754bc75ee549196e2a6ae672b4c9ecd57a375e59714b2
judged:
  cases: 4
  published: 4
  seed: 795441953
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
